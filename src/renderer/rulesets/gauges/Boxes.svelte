<script lang="ts">
  import { GAUGE_LEVELS } from '../../../shared/rulesets/gauges/fudge'
  import type { GaugeView } from '../../../shared/rulesets/gauges/views'
  import { toneOf, type OnMark } from './marking'

  interface Props {
    gauge: GaugeView
    level: number
    /** The row stands without the others, so once full it offers the next box. */
    alone?: boolean
    onmark?: OnMark
  }

  const { gauge, level, alone, onmark }: Props = $props()

  const MOST_IN_A_LINE = 14
  const { boxes, marks } = $derived(gauge)
  const marked = $derived(gauge.rows[level - 1]?.marked ?? 0)
  const last = $derived(level === GAUGE_LEVELS)
  const lines = $derived(Math.ceil(boxes / MOST_IN_A_LINE))

  /** An empty box fills up to itself, and a marked one clears back through itself. */
  function pick(place: number): void {
    const before = (level - 1) * boxes + place
    onmark?.(before - marks + (place < marked ? 0 : 1))
  }
</script>

<!-- The enclosing slider takes the keys. -->
<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
<span class={['line', { live: onmark, folded: lines > 1 }]} style:--tone={toneOf({ level, final: false })}>
  <span class="boxes" style:--columns={Math.ceil(boxes / lines)}>
    {#each { length: boxes }, place (place)}
      <span class={['box', { marked: place < marked }]} onclick={() => pick(place)}></span>
    {/each}
  </span>
  {#if last && gauge.overflow > 0}<b class="overflow" title="Marks past the last box">
      +{gauge.overflow}
    </b>{/if}
  {#if onmark && marked === boxes && (alone || last)}
    <span class="next" title="Mark the next box" onclick={() => onmark(1)}>+</span>
  {:else if onmark && alone}
    <!-- Its room is kept, so that a full row stays in line with the others. -->
    <span class="next" style:visibility="hidden"></span>
  {/if}
</span>

<style>
  .line {
    --size: var(--box, 1rem);
    display: flex;
    align-items: center;
    gap: 0.1875rem;
    min-width: 0;
    user-select: none;
  }

  .folded {
    --size: calc(var(--box, 1rem) * 0.85);
  }

  .boxes {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(var(--least-box, 0), var(--size)));
    gap: 0.125rem;
    min-width: 0;
  }

  .box,
  .next {
    border: 0.0625rem solid var(--rule-strong);
    border-radius: 0.125rem;
  }

  .box {
    aspect-ratio: 1;
    overflow: hidden;
  }

  /* The fill is a border, which is printed even with backgrounds off. */
  .marked {
    position: relative;
    border-color: var(--tone);

    &::before {
      position: absolute;
      inset: 0;
      border-top: 2rem solid var(--tone);
      content: '';
    }
  }

  .overflow {
    color: var(--grave);
    font-size: var(--text-s);
    line-height: 1;
  }

  .next {
    display: grid;
    flex: none;
    place-content: center;
    width: var(--box, 1rem);
    height: var(--box, 1rem);
    border-style: dashed;
    color: var(--ink-soft);
    line-height: 1;
  }

  .live :is(.box, .next) {
    cursor: pointer;
  }

  /* Under the pointer, the boxes that a click would fill or clear. */
  .live .box:not(.marked):is(:hover, :has(~ :hover)),
  .next:hover {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .live :is(.marked:hover, .marked:hover ~ .marked) {
    opacity: 0.5;
  }
</style>
