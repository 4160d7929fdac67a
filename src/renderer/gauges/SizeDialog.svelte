<script lang="ts">
  import { untrack } from 'svelte'
  import type { CommandInput } from '../../shared/commands'
  import type { Trait } from '../../shared/fudge'
  import { table, usesSanity } from '../state'
  import CharacterPicker from '../ui/CharacterPicker.svelte'
  import Checkbox from '../ui/Checkbox.svelte'
  import CommandDialog from '../ui/CommandDialog.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import Select from '../ui/Select.svelte'
  import TextField from '../ui/TextField.svelte'
  import { cardsOf, gaugeOn, partyWith } from './bearers'
  import { LEVELS, traitNames } from './ladder'

  /** With a `kind`, it resizes that gauge. */
  const { who: given, kind: resized }: { who: string[]; kind?: string } = $props()

  const SOURCES = [
    { value: false, label: 'Governing traits' },
    { value: true, label: 'A fixed number' },
  ]
  const id = $props.id()
  const cards = untrack(() => partyWith(given))
  const known = traitNames(cards)

  let who = $state(untrack(() => given))
  let kind = $state(untrack(() => resized ?? likeliestKind()))
  let size = $state(untrack(presentSize))

  const traits = $derived(size.traits.filter(({ name }) => name.trim()))
  const command: CommandInput = $derived(
    size.isFixed
      ? { type: 'gauge', who, kind, fixed: size.fixed ?? NaN }
      : { type: 'gauge', who, kind, traits, doubled: size.doubled },
  )

  /** One that they lack; beside a Sanity score, not a second Sanity. */
  function likeliestKind(): string {
    const lacking = table().gaugeKinds.filter(({ id }) => cardsOf(given).some((card) => !gaugeOn(card, id)))
    const minded = usesSanity() && cardsOf(given).every(({ mind }) => mind)
    return lacking.find(({ id }) => !minded || id !== 'sanity')?.id ?? 'sanity'
  }

  /** Starts from how the gauge is already sized, for these characters or else for others. */
  function presentSize(): { isFixed: boolean; fixed?: number; doubled: boolean; traits: Trait[] } {
    const model = [...cardsOf(who), ...cards].flatMap((card) => gaugeOn(card, kind) ?? [])[0]
    const [first = known[0] ?? 'Willpower', second = ''] = model?.traits ?? []
    return {
      isFixed: typeof model?.fixed === 'number',
      fixed: model?.boxes ?? 4,
      doubled: model?.doubled ?? false,
      traits: [first, second].map((name) => ({ name, level: 0 })),
    }
  }

  function someoneLacks({ name }: Trait): boolean {
    const wanted = name.trim().toLowerCase()
    return (
      !!wanted && cardsOf(who).some((card) => !card.traits.some((own) => own.name.toLowerCase() === wanted))
    )
  }
</script>

<CommandDialog
  wide
  title={resized ? 'Resize a gauge' : 'Give a gauge'}
  description="Five levels of boxes. Anyone who already has it keeps their marks."
  action={resized ? 'Resize' : 'Give the gauge'}
  {command}
>
  <div class="fields">
    <Select
      label="Gauge"
      field="kind"
      options={table().gaugeKinds.map(({ id, name }) => ({ value: id, label: name }))}
      bind:value={kind}
      onsave={() => void (size = presentSize())}
    />
    <Segmented label="Boxes come from" options={SOURCES} bind:value={size.isFixed} />
  </div>
  {#if size.isFixed}
    <NumberField label="Boxes in a level" field="fixed" bind:value={size.fixed} />
  {:else}
    <datalist {id}>
      {#each known as name (name)}<option value={name}></option>{/each}
    </datalist>
    <div class="fields">
      {#each size.traits as trait, place (place)}
        <div class="fields">
          <TextField
            label={place === 0 ? 'Governing trait' : 'Second trait'}
            field={place === 0 ? 'traits' : undefined}
            placeholder={place === 0 ? '' : 'None'}
            list={id}
            bind:value={trait.name}
          />
          {#if someoneLacks(trait)}
            <Select label="If they lack it" options={LEVELS} bind:value={trait.level} />
          {/if}
        </div>{/each}
    </div>
    <Checkbox label="Double the boxes" bind:value={size.doubled} />
  {/if}
  <CharacterPicker label="Who" field="who" {cards} bind:value={who} />
</CommandDialog>
