<script lang="ts" generics="C extends Card">
  import type { Card } from '../../shared/views'
  import { here } from '../state/table.svelte'
  import type { FieldProps } from './field'
  import Field from './Field.svelte'
  import { Saving } from './saving.svelte'

  interface Props extends FieldProps<string[]> {
    /** Who is offered: all who are here, unless told. */
    cards?: C[]
    single?: boolean
    /** Why someone cannot be picked. */
    why?: (card: C) => string | null
  }

  let { value = $bindable([]), cards, single, why, onsave, ...labels }: Props = $props()
  const offered = $derived(cards ?? (here() as C[]))
  const saving = new Saving<string[]>(() => onsave)

  async function pick(id: string, picked: boolean): Promise<void> {
    const others = single ? [] : value.filter((other) => other !== id)
    value = picked ? [...others, id] : others
    await saving.save(value)
  }
</script>

<Field {...labels} problem={saving.problem} group>
  {#snippet children({ id })}
    <div class="names">
      {#each offered as card (card.id)}
        {const picked = $derived(value.includes(card.id))}
        {const reason = $derived(why?.(card))}
        <label title={reason ?? card.player}>
          <input
            type={single ? 'radio' : 'checkbox'}
            name={id}
            checked={picked}
            disabled={!!reason && !picked}
            onchange={(event) => pick(card.id, event.currentTarget.checked)}
          />
          <bdi>{card.name}</bdi>
        </label>
      {:else}
        <p class="muted">Nobody to choose from.</p>
      {/each}
    </div>
  {/snippet}
</Field>

<style>
  .names {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    max-width: 100%;
    min-height: var(--control);
    padding: 0 var(--space-2);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
    cursor: pointer;

    &:has(:checked) {
      border-color: var(--accent);
      background: var(--accent-wash);
    }

    &:has(:disabled) {
      opacity: 0.5;
      cursor: not-allowed;
    }
  }
</style>
