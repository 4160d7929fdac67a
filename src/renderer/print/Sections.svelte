<script lang="ts">
  import type { Section } from '../../shared/summary'
  import { pictureOf } from '../visibility/portraits'
  import Items from './Items.svelte'
  import Profile from './Profile.svelte'

  const { sections }: { sections: Section[] } = $props()
</script>

{#each sections as { heading, blocks } (heading)}
  <section>
    <h2>{heading}</h2>
    {#each blocks as block, place (place)}
      {#if block.type === 'text'}
        <p>{block.text}</p>
      {:else if block.type === 'picture'}
        <img src={pictureOf(block.hash)} alt="What you are shown" />
      {:else if block.type === 'list'}
        <Items items={block.items} />
      {:else if block.type === 'table'}
        <table>
          <thead>
            <tr>
              {#each block.head as name (name)}<th>{name}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each block.rows as cells, row (row)}
              <tr>
                {#each cells as cell, column (column)}<td class={{ short: cell.length < 20 }}>
                    {cell}
                  </td>{/each}
              </tr>
            {/each}
          </tbody>
        </table>
      {:else}
        <Profile profile={block} />
      {/if}
    {/each}
  </section>
{/each}

<style>
  h2 {
    margin-bottom: 0.3em;
    font-size: var(--heading, var(--text-xl));
    break-after: avoid;
  }

  p {
    margin-bottom: 0.3em;
    font-family: var(--font-book);
    white-space: pre-line;
  }

  img {
    display: block;
    max-width: 100%;
    max-height: var(--picture, 22em);
    margin-bottom: 0.5em;
  }

  tr {
    break-inside: avoid;
  }

  th,
  td {
    padding: 0.15em 1em 0.15em 0;
    vertical-align: baseline;

    &:last-child {
      padding-right: 0;
    }
  }

  td {
    font-family: var(--font-book);
    overflow-wrap: anywhere;

    &:first-child {
      min-width: 9em;
    }
  }

  .short {
    white-space: nowrap;
  }
</style>
