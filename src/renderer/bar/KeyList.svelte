<script lang="ts">
  import { hasTable, usesGauges, usesSanity } from '../state'
  import { allActions } from '../state/action'
  import Dialog from '../ui/Dialog.svelte'
  import Keys from '../ui/Keys.svelte'

  const bound = [
    { id: 'bar', label: 'The command bar (or Ctrl/⌘+K)', keys: '/' },
    { id: 'select', label: 'Select a character', keys: '1–9' },
    ...allActions().flatMap(({ id, label, keys }) =>
      keys && !keys.startsWith('Digit') ? { id, label, keys } : [],
    ),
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
    ['all drowned choir', 'A horror from the library'],
    ['+2h, +10m, +3r, +1d', 'Time passes'],
    ['tobren', 'All that can be done for a character'],
  ]
  const examples = [
    ...(hasTable() && usesSanity() ? SANITY : []),
    ...(hasTable() && usesGauges() ? GAUGES : []),
    ...ANY,
  ]
</script>

<Dialog title="Keys and commands" wide>
  <div class="columns">
    <section>
      <h3>Keys</h3>
      <dl>
        {#each bound as { id, label, keys } (id)}
          <dt><Keys {keys} /></dt>
          <dd>{label}</dd>
        {/each}
      </dl>
    </section>
    <section>
      <h3>In the command bar</h3>
      <dl>
        {#each examples as [line, meaning] (line)}
          <dt><kbd>{line}</kbd></dt>
          <dd>{meaning}</dd>
        {/each}
      </dl>
      <p class="muted">
        The first letters of a name are enough, and <kbd>Tab</kbd> completes it. With no name, a line is for whoever
        is selected, or else the party.
      </p>
    </section>
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr));
    gap: var(--space-5);
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-1) var(--space-3);
    margin: var(--space-2) 0;
    font-size: var(--text-s);
  }

  dd {
    margin: 0;
  }
</style>
