<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte'
  import type { ImportRow } from '../../shared/api/exchange'
  import { count } from '../../shared/words'

  interface Props {
    rows: ImportRow<Value>[]
    /** Those that follow the name. */
    headings: string[]
    cells: Snippet<[Value, number]>
    note: string
  }

  const { rows, headings, cells, note }: Props = $props()

  const MOST = 200
  const numbered = $derived(rows.map((row, index) => ({ ...row, index })))
  const faulty = $derived(numbered.filter(({ value }) => !value))
  const shown = $derived([...faulty, ...numbered.filter(({ value }) => value)].slice(0, MOST))
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="scroll" role="region" aria-label="Preview" tabindex="0">
  <table>
    <thead>
      <tr>
        <th>From</th>
        <th>Name</th>
        {#each headings as heading (heading)}<th>{heading}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each shown as { place, name, value, problems, remarks, index } (index)}
        <tr>
          <td class="muted place" title={place}>{place}</td>
          <td class="name">
            <bdi>{name}</bdi>
            {#each value ? remarks : [] as remark (remark)}<p>
                <small class="remark">{remark}</small>
              </p>{/each}
          </td>
          {#if value}
            {@render cells(value, index)}
          {:else}
            <td class="problem" colspan={headings.length}>
              {#each problems as { column, message }, at (at)}<p><b>{column}:</b> {message}</p>{/each}
            </td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<p role="status">
  {note}
  {#if faulty.length > 0}
    <span class="problem">
      {count(faulty.length, 'row has a problem', 'rows have problems')}, and will be left out.
    </span>
  {/if}
  {#if rows.length > MOST}<span class="muted">
      {count(rows.length - MOST, 'more row is', 'more rows are')} not shown.
    </span>{/if}
</p>

<style>
  .scroll {
    position: relative;
    max-height: 32vh;
    overflow: auto;
  }

  th {
    position: sticky;
    top: 0;
    background: var(--panel);
    white-space: nowrap;
  }

  .place {
    max-width: 9rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .remark {
    color: var(--accent);
    font-weight: 600;
  }

  .name {
    min-width: 8rem;
    overflow-wrap: anywhere;
  }
</style>
