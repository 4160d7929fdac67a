<script lang="ts">
  import type { ColumnChoices, ImportPreview } from '../../shared/api/exchange'
  import { list } from '../../shared/words'
  import Select from '../ui/Select.svelte'

  interface Props {
    preview: ImportPreview<unknown>
    onchoose(choices: ColumnChoices): void
  }

  const { preview, onchoose }: Props = $props()

  let open = $state(false)
  $effect(() => {
    if (preview.unmatched) open = true
  })

  const options = $derived([
    { value: '', label: 'Leave out' },
    ...preview.fields.map((field) => ({ value: field, label: field })),
  ])
  const unused = $derived(preview.columns.filter(({ field, sample }) => !field && sample))

  function choose(index: number, field: string): void {
    onchoose(
      preview.columns.map((column, at) => (at === index ? { ...column, field: field || null } : column)),
    )
  }
</script>

{#if preview.unmatched}
  <p class="problem" role="alert">{preview.unmatched} Say which column is which.</p>
{/if}
{#if preview.columns.length > 0}
  <details bind:open>
    <summary>
      Columns{unused.length > 0 ? `: leaving out ${list(unused.map(({ heading }) => heading))}` : ''}
    </summary>
    <div class="fields">
      {#each preview.columns as { heading, sample, field }, index (index)}
        <Select
          label={heading}
          hint={sample}
          {options}
          value={field ?? ''}
          onsave={(chosen) => choose(index, chosen)}
        />
      {/each}
    </div>
  </details>
{/if}

<style>
  summary {
    overflow: hidden;
    color: var(--ink-soft);
    text-overflow: ellipsis;
    white-space: nowrap;
    cursor: pointer;
  }

  .fields {
    grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    margin-top: var(--space-2);
  }
</style>
