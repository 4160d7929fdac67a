<script lang="ts">
  import { inStory, isHere } from '../../shared/party'
  import { MediaQuery } from 'svelte/reactivity'
  import type { Card } from '../../shared/views'
  import { capital } from '../../shared/words'
  import { importParty } from '../exchange/actions'
  import { here, openDialog, table } from '../state'
  import { alarmOf } from '../state/rulesets'
  import Button from '../ui/Button.svelte'
  import Empty from '../ui/Empty.svelte'
  import AddDialog from './AddDialog.svelte'
  import CardMenu from './CardMenu.svelte'
  import CharacterCard from './CharacterCard.svelte'

  const narrow = new MediaQuery('width < 56rem')
  /** Only two rows of two whole cards fit. */
  const small = new MediaQuery('(width < 75rem) and (height < 56rem)')
  const brief = $derived(narrow.current || (small.current && here().length > 4))

  const wide = new MediaQuery('width >= 104rem')
  const most = $derived(wide.current ? 4 : 3)
  /** Rows as even as they can be: four stand as two and two, not three and one. */
  const columns = $derived(
    here().length <= 3 ? 3 : Math.ceil(here().length / Math.ceil(here().length / most)),
  )
  const absent = $derived(table().cards.filter((card) => !isHere(card)))

  /** What the GM waits on before bringing someone back. */
  const ailments = ({ conditions }: Card): string =>
    conditions
      .filter(({ severity, unlisted }) => severity && !unlisted)
      .map(({ name, ends }) => (ends ? `${name}, ${ends}` : name))
      .join(' · ')
</script>

{#if here().length > 0}
  <div class={['cards', { brief }]} style:--columns={columns}>
    {#each here() as card (card.id)}<CharacterCard {card} {brief} />{/each}
  </div>
{:else}
  <Empty title="Nobody has come this far yet">
    <Button variant="primary" onclick={() => openDialog(AddDialog, {})}>Add the first character</Button>
    <Button variant="quiet" onclick={importParty}>Import a party…</Button>
  </Empty>
{/if}
{#if absent.length > 0}
  <ul class="row" aria-label="Not in the party">
    {#each absent as card (card.id)}
      <li>
        <span class="caps">{capital(card.presence)}</span>
        <bdi>{card.name}</bdi>
        {#if alarmOf(card)}<b class="problem">{alarmOf(card)}</b>{/if}
        {#if inStory(card)}<small class="muted">{ailments(card)}</small>{/if}
        <CardMenu {card} />
      </li>
    {/each}
  </ul>
{/if}

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(
      auto-fill,
      minmax(clamp(17rem, 100% / var(--columns) - var(--space-2), 100%), 1fr)
    );
    gap: var(--space-2);
  }

  .brief {
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 0.125rem;
  }

  ul {
    gap: 0 var(--space-4);
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
  }

  bdi {
    font-family: var(--font-book);
    overflow-wrap: anywhere;
  }
</style>
