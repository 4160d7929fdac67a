<script lang="ts">
  import { untrack } from 'svelte'
  import CharacterPicker from '../../ui/CharacterPicker.svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import { saneAmong, saneCards } from './cards'

  const { who: given }: { who: string[] } = $props()

  let who = $state(untrack(() => saneAmong(given)))
  let rolling = $state<string[]>([])
  const troubled = $derived(saneCards(given).filter(({ id, agent }) => agent?.restless && who.includes(id)))
  const restless = $derived(rolling.filter((id) => who.includes(id)))
</script>

<CommandDialog
  title="A night’s sleep"
  description="Eight hours pass. Whoever sleeps regains 1d6 Willpower, and is no longer exhausted."
  action="Sleep"
  command={{ type: 'bonds/sleep', who, restless }}
>
  <CharacterPicker label="Who sleeps" field="who" cards={saneCards(given)} bind:value={who} />
  {#if troubled.length > 0}
    <CharacterPicker
      label="Who must roll against Sanity to sleep"
      hint="These have had an insanity or a new disorder since they last slept."
      cards={troubled}
      bind:value={rolling}
    />
  {/if}
</CommandDialog>
