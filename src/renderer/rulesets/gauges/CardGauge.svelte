<script lang="ts">
  import Dices from 'lucide-static/icons/dices.svg?icon'
  import Shield from 'lucide-static/icons/shield.svg?icon'
  import { ladderWord } from '../../../shared/rulesets/gauges/fudge'
  import type { GaugesCard, GaugeView } from '../../../shared/rulesets/gauges/views'
  import { signed } from '../../../shared/words'
  import { act, openDialog, threat } from '../../state'
  import Button from '../../ui/Button.svelte'
  import Boxes from './Boxes.svelte'
  import Crisis from './Crisis.svelte'
  import GaugeGrid from './GaugeGrid.svelte'
  import { gaugeControl, toneOf } from './marking'
  import { barShows, draft, oppose } from './oppose.svelte'

  interface Props {
    card: GaugesCard
    gauge: GaugeView
    /** All five rows, where a crowded card shows the present one. */
    whole: boolean
    noted: boolean
  }

  const { card, gauge, whole, noted }: Props = $props()
  const { kind, penalty } = $derived(gauge)
  const mark = (boxes: number): unknown => act({ type: 'mark', who: [card.id], kind, boxes })
</script>

<div class={['gauge', { whole }]} style:--state={toneOf(gauge)}>
  <div class="top">
    <div class="reading">
      <button
        class="heading"
        title={[`${gauge.name}: ${gauge.state}.`, gauge.note, 'Click for the whole gauge.'].join(' ')}
        onclick={() => openDialog(import('./GaugeDialog.svelte'), { who: card.id, kind })}
      >
        <bdi class="caps">{gauge.name}</bdi>
        <bdi class="state">{gauge.state}</bdi>
        {#if penalty !== 0}<b>{signed(penalty)}</b>{/if}
        {#if gauge.defence !== 0}
          <span class="defence muted" title="Defensive factor">
            <Shield /><span class="sr-only">Defence</span>{signed(gauge.defence)}
          </span>{/if}
      </button>
      {#if !whole}
        <div class="present" style:--boxes={gauge.boxes} {...gaugeControl(gauge, mark)}>
          <Boxes {gauge} level={Math.max(1, gauge.level)} alone onmark={mark} />
        </div>
      {/if}
    </div>
    {#if barShows()}
      {const against = $derived(`${card.name}’s ${gauge.name} against ${ladderWord(draft.opponent)}`)}
      <Button
        small
        variant={whole ? 'plain' : 'quiet'}
        icon={Dices}
        label="Oppose {against}"
        onclick={() => oppose([card.id], kind)}
        onpointerenter={() => (threat.value = draft.command([card.id], kind))}
        onpointerleave={() => (threat.value = null)}
      />
    {/if}
  </div>
  {#if whole}<GaugeGrid {gauge} onmark={mark} />{/if}
  <!-- At a crisis, its buttons take the note's room. -->
  {#if noted && gauge.note && !gauge.offersForm && !gauge.form}
    <p class="note">{gauge.note}{penalty === 0 ? '' : ` ${signed(penalty)} on ${gauge.covers}.`}</p>
  {/if}
  <Crisis {card} {gauge} />
</div>

<style>
  .gauge {
    --box: 0.875rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.125rem;
  }

  .reading {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-1);
    min-width: 0;
    min-height: 1.25rem;
  }

  .top {
    display: flex;
    align-items: start;
    gap: var(--space-1);

    :global(.button.quiet) {
      margin: -0.125rem -0.25rem -0.125rem 0;
    }
  }

  .heading {
    display: flex;
    flex: 1 1 auto;
    align-items: baseline;
    gap: 0.3em;
    min-width: 0;
    padding: 0;
    border: 0;
    background: none;
    color: var(--state);
    font-size: var(--text-s);
    line-height: 1.2;
    white-space: nowrap;
    cursor: pointer;

    &:hover .state {
      text-decoration: underline;
    }
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .caps {
    flex: none;
    max-width: 7em;
    font-size: var(--text-xs);
  }

  .defence {
    font-size: var(--text-xs);

    :global(svg) {
      vertical-align: -0.15em;
    }
  }

  .state {
    font-weight: 700;
  }

  /* Boxes shrink a little to stay beside the name, and then take a line of their own. */
  .present {
    --least-box: 0.625rem;
    flex: 100 1 calc(var(--boxes) * 0.75rem + 1rem);
    min-width: min-content;
    max-width: max-content;
  }

  .whole {
    --box: 1rem;

    .heading {
      font-size: var(--text-l);
    }

    .caps {
      font-size: var(--text-s);
    }
  }

  .note {
    display: -webkit-box;
    overflow: hidden;
    color: var(--ink-soft);
    font-family: var(--font-book);
    font-size: var(--text-xs);
    line-height: 1.2;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .whole .note {
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
