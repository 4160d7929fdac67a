<script lang="ts">
  import { untrack } from 'svelte'
  import { cardOf, nameOf, table } from '../state'
  import { rulesets } from '../state/rulesets'
  import CommandDialog from '../ui/CommandDialog.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import Select from '../ui/Select.svelte'
  import TextField from '../ui/TextField.svelte'
  import { fieldsOf, newCharacterOf, type TypedSheet } from './sheet'

  const { who }: { who: string } = $props()

  const NEW = 'new'
  const card = untrack(() => cardOf(who))
  let choice = $state(card?.standIn ?? '')
  /** A stand-in plays by the same rulesets. */
  const fields = fieldsOf(rulesets().filter(({ play }) => card && play.plays(card)))
  const needed = fields.filter((field) => field.needed)
  const inherited = fields
    .filter((field) => field.inherited)
    .map((field) => [field.path, card && field.read(card)])
  const newcomer = $state<TypedSheet>({
    texts: { player: card?.player },
    scores: Object.fromEntries(inherited),
  })

  const options = $derived([
    ...(card?.standIn ? [] : [{ value: '', label: 'Nobody' }]),
    { value: NEW, label: 'Someone new' },
    ...table()
      .cards.filter(({ id, presence }) => id !== who && presence !== 'dead')
      .map(({ id, name, presence }) => ({
        value: id,
        label: presence === 'present' ? name : `${name} (${presence})`,
      })),
  ])

  const standIn = $derived(choice === NEW ? newCharacterOf(newcomer, needed) : choice || undefined)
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
      <TextField label="Name" field="standIn.name" bind:value={newcomer.texts.name} />
      {#each needed as { path, label, Field = NumberField } (path)}
        <Field {label} field="standIn.{path}" bind:value={newcomer.scores[path] as number | undefined} />
      {/each}
      <TextField label="Player" field="standIn.player" bind:value={newcomer.texts.player} />
    </div>
  {/if}
</CommandDialog>
