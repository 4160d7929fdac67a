<script lang="ts">
  import ChevronDown from 'lucide-static/icons/chevron-down.svg?icon'
  import ChevronUp from 'lucide-static/icons/chevron-up.svg?icon'
  import { SEVERITIES } from '../../shared/conditions'
  import type { Card } from '../../shared/views'
  import { selection, toggleSelected } from '../state'
  import { alarmOf, rulesets } from '../state/rulesets'
  import Button from '../ui/Button.svelte'
  import WhisperMark from '../visibility/WhisperMark.svelte'
  import CardFoot from './CardFoot.svelte'
  import CardLine from './CardLine.svelte'
  import CardMenu from './CardMenu.svelte'
  import Conditions from './Conditions.svelte'
  import KeptScars from './KeptScars.svelte'
  import { isWorded } from './wording'

  const LONG_NAME = 18

  /** A `brief` card is one line, until the GM opens it. */
  const { card, brief }: { card: Card; brief: boolean } = $props()
  let opened = $state(false)
  const folded = $derived(brief && !opened)
  const id = $props.id()
  const selected = $derived(selection.has(card.id))
  const playing = $derived(rulesets().filter(({ play }) => play.plays(card)))
  const conditions = $derived(
    card.conditions.filter((condition) => !condition.unlisted || isWorded(condition)),
  )
  const worst = $derived(
    SEVERITIES.findLast((severity) => conditions.some((condition) => condition.severity === severity)),
  )
</script>

<article class={['card', alarmOf(card) ? 'alarmed' : worst, { selected, folded }]} aria-labelledby={id}>
  <header>
    <input
      id="{id}-select"
      type="checkbox"
      aria-label="Select {card.name}"
      checked={selected}
      onchange={() => toggleSelected(card.id)}
    />
    <h2 {id} class={{ long: card.name.length > LONG_NAME }} title={card.name}>
      <label for="{id}-select"><bdi>{card.name}</bdi></label>
    </h2>
    {#if folded}<CardLine {card} />{:else}
      <bdi class="player muted">{card.player}</bdi>
      <WhisperMark {card} />{/if}
    {#if brief}
      <Button
        small
        variant="quiet"
        icon={opened ? ChevronUp : ChevronDown}
        label="{card.name}’s whole card"
        aria-expanded={opened}
        onclick={() => (opened = !opened)}
      />
    {/if}
    <CardMenu {card} />
  </header>
  {#if !folded}
    {#each rulesets() as ruleset (ruleset.id)}
      <ruleset.play.CardPart {card} alone={playing.every((other) => other === ruleset)} />
      {#if ruleset === playing[0] && conditions.length > 0}<Conditions {card} {conditions} />{/if}
    {/each}
    <KeptScars {card} />
    <CardFoot {card} />
  {/if}
</article>

<style>
  .card {
    --tone: var(--ink-faint);
    --figure: var(--ink);
    display: flex;
    flex-direction: column;
    gap: 0.1875rem;
    min-width: 0;
    padding: 0.375rem var(--space-3) var(--space-1);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    overflow-x: clip;
    background: var(--panel);
  }

  .temporary {
    --tone: var(--bad);
  }

  .indefinite,
  .alarmed,
  .permanent {
    --tone: var(--grave);
    --figure: var(--grave);
  }

  .temporary,
  .indefinite {
    box-shadow: inset 0 2px var(--tone);
  }

  .alarmed {
    border-color: var(--grave);
    background: var(--grave-wash);
    box-shadow: inset 0 0 0 1px var(--grave);
  }

  .permanent {
    border-style: dashed;
    border-color: var(--rule-strong);
    background: none;
  }

  .selected {
    outline: 2px solid var(--accent);
  }

  header {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-right: calc(-1 * var(--space-1));
  }

  h2,
  .player {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  h2 {
    font-size: 1.375rem;
    line-height: 1.75rem;
  }

  /* It has only the room that the name leaves, and takes none for a gap. */
  .player {
    flex: 1 1 0;
    margin-inline-start: calc(-1 * var(--space-2));
    text-indent: var(--space-2);
    font-size: var(--text-s);
    text-align: end;
  }

  .long {
    font-size: var(--text-l);
  }

  .folded {
    padding-block: 0;

    h2 {
      flex: 0 0 min(9.5rem, 24%);
      font-size: var(--text-l);
    }

    &:is(.temporary, .indefinite) {
      box-shadow: inset 2px 0 var(--tone);
    }
  }

  label {
    cursor: pointer;
  }
</style>
