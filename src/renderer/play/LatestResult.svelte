<script lang="ts">
  import { untrack } from 'svelte'
  import type { EntryView, Line, RollView } from '../../shared/views'
  import { signed } from '../../shared/words'
  import StaleResults from './StaleResults.svelte'
  import { go, openDialog, table } from '../state'
  import Button from '../ui/Button.svelte'
  import Entry from '../ui/Entry.svelte'
  import Menu from '../ui/Menu.svelte'
  import { grouped, type MenuItem } from '../ui/menu'
  import EntryTools from './EntryTools.svelte'
  import { changesFor, wordingsFor, type Change } from './amendments'
  import RollDialog from './RollDialog.svelte'
  import TimePassed from './TimePassed.svelte'
  import { worstFirst } from './worst-first'

  const { entry }: { entry: EntryView } = $props()

  const stale = $derived(table().stale)
  const amendable = $derived(table().amendable?.entry === entry.id ? table().amendable : null)

  const id = $derived(entry.id)
  /** Settled once for each result, so that a line stays under the GM's hand while it is changed. */
  const order = $derived.by(() => {
    void id
    return untrack(() => worstFirst(entry.lines, amendable))
  })
  const lines = $derived(entry.lines.toSorted((a, b) => order.indexOf(a.who) - order.indexOf(b.who)))

  /** All that can be done with one line. It is worked out only when its menu opens. */
  function menuOf(line: Line): MenuItem[] {
    const { rolls, topic } = line
    const dice = (amendable ? rolls : []).map((roll) => ({
      group: 'Change a roll',
      label: `${roll.label}: ${typeof roll.value === 'string' ? roll.value : signed(roll.value)}`,
      run: () => changeRoll(roll, line),
    }))
    const rule = topic
      ? [{ group: 'Reference', label: 'Read the rule', run: () => go({ screen: 'reference', topic }) }]
      : []
    return [...changes(line), ...dice, ...rule]
  }

  function changes(line: Line): Change[] {
    const character = amendable?.characters.find(({ who }) => who === line.who)
    return [...wordingsFor(line), ...(character ? changesFor(entry.id, character) : [])]
  }

  /** Under its own button, an option need not name the choice again. */
  function optionOf({ group, label, ...item }: MenuItem): MenuItem {
    return { ...item, label: label.replace(`${group}: `, '') }
  }

  function changeRoll(roll: RollView, { name }: Line): void {
    void openDialog(RollDialog, { entry: entry.id, roll, name })
  }
</script>

<section id="latest-result" aria-label="Latest result" tabindex="-1">
  {#if amendable?.asksTime}<TimePassed entry={entry.id} />{/if}
  <Entry {entry} {lines} dated={false} onroll={amendable ? changeRoll : undefined}>
    {#snippet tools()}<EntryTools {entry} />{/snippet}
    {#snippet beside(line)}
      {#if (amendable && line.rolls.length > 0) || changes(line).length > 0}
        <!-- Text, since an icon on each line is a fifth of all that a check has to lay out. -->
        <Menu label="Change {line.name}’s result" iconOnly small items={menuOf(line)}><b>···</b></Menu>
      {/if}
    {/snippet}
    {#snippet beneath(line)}
      {const pressing = $derived(changes(line).filter((change) => change.pressing))}
      {#if pressing.length > 0}
        <div class="row">
          {#each grouped(pressing) as [group, items] (group)}
            {#if items.length > 1}
              <Menu label="{group} for {line.name}" small items={items.map(optionOf)}>{group}</Menu>
            {:else}
              {#each items as { label, detail, run } (label)}<Button small title={detail} onclick={run}>
                  {label}
                </Button>{/each}
            {/if}
          {/each}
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

  b {
    font-size: var(--text-l);
    line-height: 1;
  }

  .row {
    --rule-strong: var(--rule);
    margin-top: 0.125rem;
    gap: var(--space-1);
  }
</style>
