<script lang="ts">
  import Dices from 'lucide-static/icons/dices.svg?icon'
  import type { Card } from '../../shared/views'
  import { capital } from '../../shared/words'
  import CardOdds from '../forecast/CardOdds.svelte'
  import { oddsOfThreat } from '../forecast/threat-odds.svelte'
  import { alarmOf, rulesets } from '../state/rulesets'
  import Button from '../ui/Button.svelte'
  import WhisperMark from '../visibility/WhisperMark.svelte'
  import { shownBar } from './check-bars.svelte'
  import { gravityOf } from './worst-first'

  const { card }: { card: Card } = $props()

  const { lead } = $derived(card)
  const alarm = $derived(alarmOf(card))
  const conditions = $derived(
    card.conditions
      .filter(({ name }) => name !== lead?.text)
      .sort((a, b) => gravityOf(b.severity) - gravityOf(a.severity)),
  )
  /** What the check bar would roll for them. */
  const roll = $derived(
    rulesets()
      .find(({ id, play }) => id === shownBar() && play.plays(card))
      ?.play.actions.find(({ group, scope }) => group === 'Table' && scope === 'party'),
  )
</script>

{#if lead}
  <p class={['lead', { low: lead.share < 1 / 3 }]} title={lead.name}>
    <span class="sr-only">{lead.name}</span>
    <b>{lead.text}</b>
    <span class="share" style:width="{100 * lead.share}%"></span>
  </p>
{/if}
<div class="news">
  {#if !alarm && oddsOfThreat(card.id)}
    <CardOdds {card} />
  {:else}
    <p>
      {#if alarm}<b class="alarm">{capital(alarm)}</b>{/if}
      {#each conditions as { id, name, severity, ends } (id)}
        <span class={severity}><b><bdi>{name}</bdi></b> {conditions.length === 1 ? ends : ''}</span>
      {:else}
        {card.conditions[0]?.meaning}
      {/each}
    </p>
  {/if}
</div>
{#each rulesets() as { id, play } (id)}
  {#if play.alarm?.(card)}<play.AlarmButton {card} />{/if}
{/each}
<WhisperMark {card} />
{#if roll}
  <Button
    small
    variant="quiet"
    icon={Dices}
    label="{roll.label} for {card.name}"
    onclick={() => roll.run([card.id])}
  />
{/if}

<style>
  .lead {
    position: relative;
    flex: none;
    min-width: 5.5rem;
    box-shadow: inset 0 -2px var(--rule);
    color: var(--figure);
    font-family: var(--font-book);
    font-size: 1.125rem;
    line-height: 1.5rem;
  }

  .low {
    --figure: var(--grave);
    --tone: var(--grave);
  }

  .share {
    position: absolute;
    inset: auto auto 0 0;
    border-top: 2px solid var(--tone);
  }

  /* Odds may be taller than the line, and must not move it. */
  .news {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-width: 0;
    height: 1.5rem;
    margin-left: var(--space-1);

    p {
      overflow: hidden;
      color: var(--ink-soft);
      font-size: var(--text-s);
      text-overflow: ellipsis;
      white-space: nowrap;

      > * {
        margin-right: var(--space-2);
      }
    }
  }

  .temporary b {
    color: var(--bad);
  }

  .alarm,
  :is(.indefinite, .permanent) b {
    color: var(--grave);
  }
</style>
