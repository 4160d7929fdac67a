<script lang="ts">
  import type { CommandOf } from '../../../shared/commands'
  import { SPELLS } from '../../../shared/rulesets/d20/spells'
  import { query } from '../../state'

  const { casting, onchoose }: { casting: CommandOf<'cast'>; onchoose: () => void } = $props()

  const id = $props.id()
  const spell = $derived(SPELLS[casting.spell])
  const picksFirst = $derived(spell.points === 'refund')
  const preview = query('play.gist', () => casting)
</script>

<button
  type="button"
  title={spell.summary}
  aria-labelledby="{id}-name"
  aria-describedby="{id}-outcome"
  aria-disabled={preview.refusal ? true : undefined}
  onclick={() => (preview.refusal && !preview.loading ? undefined : onchoose())}
>
  <b id="{id}-name">{spell.name}{picksFirst ? '…' : ''}</b>
  <span id="{id}-outcome">
    {#if preview.value}
      {#each preview.value as line, place (place)}<span class="target">
          {line}{picksFirst ? ', for the latest loss alone' : ''}
        </span>{/each}
    {:else}
      {preview.refusal?.message ?? spell.summary}
    {/if}
  </span>
</button>

<style>
  button {
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 100%;
    min-height: 3.25rem;
    padding: var(--space-1) var(--space-3);
    border: 1px solid var(--rule-strong);
    border-radius: var(--radius);
    background: var(--raised);
    text-align: start;
    overflow-wrap: anywhere;
    cursor: pointer;

    &:hover {
      border-color: var(--accent);
      background: var(--accent-wash);
    }

    &[aria-disabled] {
      border: 1px dashed var(--rule);
      background: none;
      cursor: not-allowed;

      b,
      span {
        color: var(--ink-faint);
      }
    }
  }

  b {
    color: var(--accent);
    font-family: var(--font-book);
  }

  span {
    font-size: var(--text-s);
    line-height: 1.2;
  }

  .target {
    display: block;
  }
</style>
