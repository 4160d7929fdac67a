<script lang="ts">
  import type { EntryView, Line, RollView } from '../../shared/views'
  import StaleResults from './StaleResults.svelte'
  import { openDialog, table } from '../state'
  import Button from '../ui/Button.svelte'
  import Entry from '../ui/Entry.svelte'
  import Menu from '../ui/Menu.svelte'
  import RuleLink from '../ui/RuleLink.svelte'
  import EntryTools from './EntryTools.svelte'
  import { changesFor, type Change } from './amendments'
  import RollDialog from './RollDialog.svelte'
  import TimePassed from './TimePassed.svelte'

  const { entry }: { entry: EntryView } = $props()

  const stale = $derived(table().stale)
  const amendable = $derived(table().amendable?.entry === entry.id ? table().amendable : null)

  function changes(line: Line): Change[] {
    const character = amendable?.characters.find(({ who }) => who === line.who)
    return character ? changesFor(entry.id, character) : []
  }

  function changeRoll(roll: RollView, { name }: Line): void {
    void openDialog(RollDialog, { entry: entry.id, roll, name })
  }
</script>

<section id="latest-result" aria-label="Latest result" tabindex="-1">
  {#if amendable?.asksTime}<TimePassed entry={entry.id} />{/if}
  <Entry {entry} onroll={amendable ? changeRoll : undefined}>
    {#snippet tools()}<EntryTools {entry} />{/snippet}
    {#snippet beside(line)}
      {const items = $derived(changes(line))}
      {#if line.topic && line.tone === 'grave'}<RuleLink topic={line.topic} />{/if}
      {#if items.length > 0}<Menu label="Change {line.name}’s result" variant="quiet" small {items}>
          Change
        </Menu>{/if}
    {/snippet}
    {#snippet beneath(line)}
      {const pressing = $derived(changes(line).filter((change) => change.pressing))}
      {#if pressing.length > 0}
        <div class="row">
          {#each pressing as change, index (index)}<Button small onclick={change.run}>
              {change.pressing}
            </Button>{/each}
        </div>
      {/if}
    {/snippet}
  </Entry>
  {#if stale?.entry === entry.id}<StaleResults {stale} />{/if}
</section>

<style>
  section {
    --title: var(--accent);
    padding: var(--space-2) var(--space-2) var(--space-3) var(--space-3);
    border-bottom: 3px double var(--rule);
    background: var(--raised);
    outline-offset: -2px;
  }

  .row {
    gap: var(--space-1);
    padding-bottom: var(--space-1);
  }
</style>
