<script lang="ts">
  import type { MindView } from '../../shared/views'
  import { signed } from '../../shared/words'

  const { mind, name }: { mind: MindView; name: string } = $props()
  const { sanity, maximum, noReturn, shockAt, tally } = $derived(mind)

  const least = $derived(Math.min(noReturn, sanity))
  const at = (score: number): string =>
    `${100 * Math.max(0, Math.min(1, (score - least) / (maximum - least)))}%`
</script>

<div
  class="bar"
  role="meter"
  aria-label="{name}’s Sanity"
  aria-valuenow={sanity}
  aria-valuemin={least}
  aria-valuemax={maximum}
  aria-valuetext="{signed(sanity)} of {maximum}"
  title="Sanity {signed(sanity)} of {maximum}. The slide starts at 0 and ends at {signed(noReturn)}."
>
  <span class="abyss" style:width={at(0)}></span>
  {#if tally && sanity > 0}<span
      class="lost"
      style:left={at(0)}
      style:right="calc(100% - {at(sanity + tally.points)})"
    ></span>{/if}
  <span
    class={['fill', { below: sanity <= 0 }]}
    style:left={at(Math.min(0, sanity))}
    style:right="calc(100% - {at(Math.max(0, sanity))})"
  ></span>
  <span class="zero" style:left={at(0)}></span>
  {#if sanity > 0}
    <span class="mark shock" style:left={at(sanity - shockAt)}></span>
    {#if tally}<span class="mark hour" style:left={at(sanity + tally.points - tally.limit)}></span>{/if}
  {/if}
</div>

<style>
  .bar {
    position: relative;
    height: 0.375rem;
    margin-block: 0.25rem;
    background: var(--sunken);
    outline: 1px solid var(--rule-strong);
  }

  span {
    position: absolute;
    inset-block: 0;
  }

  .abyss {
    background: repeating-linear-gradient(135deg, var(--rule-strong) 0 1px, transparent 1px 4px);
  }

  .fill,
  .lost {
    background: var(--tone);
  }

  .lost {
    opacity: 0.3;
  }

  .below {
    background: var(--grave);
  }

  .zero {
    inset-block: -0.25rem;
    width: 1px;
    background: var(--ink);
  }

  .mark {
    width: 0.5rem;
    height: 0.3125rem;
    background: var(--ink);
    translate: -50%;
  }

  .shock {
    inset-block: auto 100%;
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }

  .hour {
    inset-block: 100% auto;
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }
</style>
