<script lang="ts">
  import { inStory } from '../../shared/party'
  import type { Card } from '../../shared/views'
  import { list } from '../../shared/words'
  import { nameOf, table } from '../state'
  import CharacterPicker from '../ui/CharacterPicker.svelte'

  /** `clock` is the game time at which the session will begin. */
  let { here = $bindable(), clock }: { here: string[]; clock: number } = $props()

  const cards = $derived(table().cards.filter(inStory))
  const away = $derived(cards.filter(({ presence }) => presence === 'away'))
  const benched = $derived(cards.filter(({ presence }) => presence === 'benched'))

  function news({ id, name, recoversAt, standIn }: Card): string {
    const recovered = recoversAt !== null && recoversAt <= clock
    if (!here.includes(id)) return recovered ? `${name} has recovered, and could come off the bench.` : ''
    const relieved = standIn ? `, and ${nameOf(standIn)} stands in no longer` : ''
    return `${name} comes off the bench${relieved}.`
  }
</script>

{#if cards.length > 0}
  <CharacterPicker
    label="Who is here?"
    field="who"
    hint={away.length > 0 ? `Away last time: ${list(away.map(({ name }) => name))}.` : undefined}
    {cards}
    bind:value={here}
  />
  {#each benched as card (card.id)}
    {#if news(card)}<p>{news(card)}</p>{/if}
  {/each}
{/if}

<style>
  p {
    color: var(--good);
  }
</style>
