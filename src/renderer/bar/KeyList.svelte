<script lang="ts">
  import { allActions } from '../state/action'
  import { rulesets } from '../state/rulesets'
  import Dialog from '../ui/Dialog.svelte'
  import Keys from '../ui/Keys.svelte'

  const bound = [
    { label: 'Command bar (Ctrl/⌘+K)', keys: '/' },
    { label: 'Select a character', keys: '1–9' },
    ...allActions().flatMap(({ label, keys }) => (keys && !keys.startsWith('Digit') ? { label, keys } : [])),
  ]

  const own = rulesets().map(({ play }) => play.examples)
  const examples = [
    ...own.flatMap(({ lines }) => lines),
    ...own.slice(0, 1).map(({ horror }) => [`all ${horror}`, 'A horror from the library or a plan']),
    ['+2h, +10m, +3r, +1d', 'Time passes'],
    ['whisper tobren the portrait blinks', 'A line for one player'],
    ['tobren', 'All that can be done for a character'],
  ]
</script>

<Dialog title="Keys and commands" wide>
  <dl class="keys">
    {#each bound as { label, keys }, index (index)}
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
