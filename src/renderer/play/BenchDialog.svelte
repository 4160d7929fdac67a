<script lang="ts">
  import { untrack } from 'svelte'
  import type { NewCharacter } from '../../shared/commands'
  import { cardOf, nameOf, table } from '../state'
  import CommandDialog from '../ui/CommandDialog.svelte'
  import WisdomField from '../rulesets/d20/WisdomField.svelte'
  import Select from '../ui/Select.svelte'
  import TextField from '../ui/TextField.svelte'

  const { who }: { who: string } = $props()

  const NEW = 'new'
  const card = untrack(() => cardOf(who))
  let choice = $state(card?.standIn ?? '')
  const newcomer = $state<NewCharacter>({ name: '', player: card?.player, level: card?.level })

  const options = $derived([
    ...(card?.standIn ? [] : [{ value: '', label: 'Nobody' }]),
    { value: NEW, label: 'Someone new' },
    ...table()
      .cards.filter(({ id }) => id !== who)
      .map(({ id, name, presence }) => ({
        value: id,
        label: presence === 'present' ? name : `${name} (${presence})`,
      })),
  ])

  /** Someone who stands in for a character with a Sanity score needs one too. */
  const wisdom = $derived(card?.mind ? (newcomer.wisdom ?? NaN) : undefined)
  const standIn = $derived(choice === NEW ? { ...newcomer, wisdom } : choice || undefined)
</script>

<CommandDialog
  title="Bench {nameOf(who)}"
  description="They leave the party until you bring them back, and a stand-in then goes back to where they were."
  action="Bench"
  command={{ type: 'presence', who: [who], presence: 'benched', standIn }}
>
  <Select label="Stand-in" field={choice === NEW ? undefined : 'standIn'} {options} bind:value={choice} />
  {#if choice === NEW}
    <div class="fields">
      <TextField label="Name" field="standIn.name" bind:value={newcomer.name} />
      {#if card?.mind}<WisdomField label="Wisdom" field="standIn.wisdom" bind:value={newcomer.wisdom} />{/if}
      <TextField label="Player" field="standIn.player" bind:value={newcomer.player} />
    </div>
  {/if}
</CommandDialog>
