<script lang="ts">
  import Plus from 'lucide-static/icons/plus.svg?icon'
  import { MediaQuery } from 'svelte/reactivity'
  import { ladderWord } from '../../../shared/rulesets/gauges/fudge'
  import type { GaugesCard } from '../../../shared/rulesets/gauges/views'
  import { openDialog } from '../../state'
  import Button from '../../ui/Button.svelte'
  import { here } from './bearers'
  import CardGauge from './CardGauge.svelte'
  import SizeDialog from './SizeDialog.svelte'

  const { card, alone }: { card: GaugesCard; alone: boolean } = $props()

  /** The room on a laptop's screen, where a second row of whole gauges would hide tonight's plan. */
  const ROOM = { cards: 6, cardsInARow: 3, boxesInAGrid: 14, notes: 2 }
  const tall = new MediaQuery('height >= 54rem')

  const roomy = $derived(alone && here().length <= ROOM.cards)
  const whole = $derived(
    roomy && card.gauges.length === 1 && (tall.current || here().length <= ROOM.cardsInARow),
  )
  const traits = $derived(card.traits.map(({ name, level }) => `${ladderWord(level)} ${name}`).join(', '))
</script>

{#if alone}
  <button
    class="traits"
    title="Change {card.name}’s traits"
    onclick={() => openDialog(import('./TraitsDialog.svelte'), { card })}
  >
    {traits || 'No traits yet'}
  </button>
{/if}
{#each card.gauges as gauge (gauge.kind)}
  <CardGauge
    {card}
    {gauge}
    whole={whole && gauge.boxes <= ROOM.boxesInAGrid}
    noted={roomy && card.gauges.length <= ROOM.notes}
  />
{:else}
  {#if alone}
    <div>
      <Button small icon={Plus} onclick={() => openDialog(SizeDialog, { who: [card.id] })}>
        Give a gauge…
      </Button>
    </div>
  {/if}
{/each}

<style>
  .traits {
    align-self: start;
    max-width: 100%;
    padding: 0;
    overflow: hidden;
    border: 0;
    background: none;
    color: var(--ink-soft);
    font-family: var(--font-book);
    font-size: var(--text-s);
    font-style: italic;
    text-decoration: underline dotted var(--rule-strong);
    text-overflow: ellipsis;
    text-underline-offset: 0.2em;
    white-space: nowrap;
    cursor: pointer;

    &:hover {
      color: var(--accent);
    }
  }
</style>
