<script lang="ts">
  import Ellipsis from 'lucide-static/icons/ellipsis.svg?icon'
  import type { Listing } from '../../shared/api/campaigns'
  import { makeDates } from '../../shared/archive'
  import { count, list } from '../../shared/words'
  import { hasTable, table, askOrComplain } from '../state'
  import Button from '../ui/Button.svelte'
  import Menu from '../ui/Menu.svelte'
  import { nameOfRulesets } from './choices'
  import { menuOf, nameOf, putBack, showBackups } from './menu'
  import { thenPlay } from './opening'

  const { listing }: { listing: Listing } = $props()
  const { id, digest, problem, binned } = $derived(listing)
  const name = $derived(nameOf(listing))
  const isOpen = $derived(hasTable() && table().id === id)

  const NAMES_SHOWN = 8

  function partyLine(party: string[]): string {
    const more = party.length - NAMES_SHOWN
    return (
      list(more > 1 ? [...party.slice(0, NAMES_SHOWN), `${more} more`] : party) || 'Nobody has joined yet'
    )
  }
</script>

<li class={['panel', { isOpen }]}>
  <div class="about">
    <h2><bdi>{name}</bdi></h2>
    {#if digest}
      <p class="party">{partyLine(digest.party)}</p>
      <p class="muted facts">
        {nameOfRulesets(digest.rulesets)} ·
        {digest.sessions > 0 ? `${count(digest.sessions, 'session')} · last played` : 'last changed'}
        {makeDates(digest.lastPlayed)}
      </p>
    {/if}
    {#if problem}<p class="problem">{problem.message}</p>{/if}
  </div>
  <div class="row">
    {#if binned}
      <Button label="Put back {name}" onclick={() => putBack(id, 'binned')}>Put back</Button>
    {:else if problem}
      <Button variant="primary" label="Recover {name}" onclick={() => showBackups(listing)}>Recover</Button>
    {:else}
      {const verb = $derived(isOpen ? 'Continue' : 'Open')}
      <Button
        variant={isOpen ? 'primary' : 'plain'}
        label="{verb} {name}"
        onclick={() => thenPlay(askOrComplain('campaigns.open', { id }))}
      >
        {verb}
      </Button>
    {/if}
    <Menu label="More for {name}" icon={Ellipsis} iconOnly items={menuOf(listing)} />
  </div>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    padding-block: var(--space-3);
  }

  .isOpen {
    border-color: var(--accent);
  }

  .about {
    flex: 1;
    min-width: 0;
  }

  .party {
    color: var(--ink-soft);
    font-family: var(--font-book);
    font-style: italic;
  }

  .facts {
    font-size: var(--text-s);
  }
</style>
