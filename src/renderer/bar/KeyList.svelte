<script lang="ts">
  import { usesGauges, usesSanity } from '../state'
  import { allActions } from '../state/action'
  import Dialog from '../ui/Dialog.svelte'
  import Keys from '../ui/Keys.svelte'

  const bound = [
    { id: 'bar', label: 'Command bar (Ctrl/⌘+K)', keys: '/' },
    { id: 'select', label: 'Select a character', keys: '1–9' },
    ...allActions()
      .filter(({ d20 }) => !d20 || usesSanity())
      .flatMap(({ id, label, keys }) => (keys && !keys.startsWith('Digit') ? { id, label, keys } : [])),
  ]

  const SANITY = [
    ['all 1/1d6', 'A check for the party'],
    ['all 2', 'A loss with no check'],
    ['tobren mirela 0/1d4 the well', 'A check for two, with its cause'],
    ['restoration tobren 9', 'A spell, at a caster level'],
    ['award all 3', 'A story award'],
  ]
  const GAUGES = [
    ['soul ysolde +3', 'Mark boxes, or erase with −'],
    ['soul all great +2', 'An opposed action, with its offence'],
  ]
  const ANY = [
    [usesSanity() ? 'all dead rising' : 'all whispers', 'A horror from the library or a plan'],
    ['+2h, +10m, +3r, +1d', 'Time passes'],
    ['tobren', 'All that can be done for a character'],
  ]
  const examples = [...(usesSanity() ? SANITY : []), ...(usesGauges() ? GAUGES : []), ...ANY]
</script>

<Dialog title="Keys and commands" wide>
  <dl class="keys">
    {#each bound as { id, label, keys } (id)}
      <div>
        <dt><Keys {keys} /></dt>
        <dd>{label}</dd>
      </div>
    {/each}
  </dl>
  <h3>In the command bar</h3>
  <dl class="lines">
    {#each examples as [line, meaning] (line)}
      <div>
        <dt><kbd>{line}</kbd></dt>
        <dd>{meaning}</dd>
      </div>
    {/each}
  </dl>
  <p class="muted">
    The first letters of a name are enough, and <kbd>Tab</kbd> completes it. With no name, a line is for whoever
    is selected, or else the party.
  </p>
</Dialog>

<style>
  dl {
    margin: 0;
    font-size: var(--text-s);
  }

  .keys {
    columns: 15rem;
  }

  .lines {
    columns: 21rem;
  }

  div {
    display: flex;
    gap: var(--space-2);
    padding-bottom: var(--space-1);
    break-inside: avoid;
  }

  dt {
    flex: none;
  }

  .keys dt {
    min-width: 4.75rem;
    text-align: end;
  }

  .lines dt {
    min-width: 9.5rem;
    text-align: end;
  }

  dd {
    margin: 0;
  }
</style>
