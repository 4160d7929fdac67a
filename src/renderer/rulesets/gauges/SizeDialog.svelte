<script lang="ts">
  import { untrack } from 'svelte'
  import type { CommandInput } from '../../../shared/commands'
  import type { Trait } from '../../../shared/rulesets/gauges/fudge'
  import { rulesets } from '../../state/rulesets'
  import CharacterPicker from '../../ui/CharacterPicker.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import Segmented from '../../ui/Segmented.svelte'
  import Select from '../../ui/Select.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { cardsOf, gaugeOn, partyWith, table } from './bearers'
  import { levelsAround, traitNames } from './ladder'
  import { hasTrait, likeliestSizing, likeliestTrait } from './likeliest'

  /** With a `kind`, it resizes that gauge. */
  const { who: given, kind: resized }: { who: string[]; kind?: string } = $props()

  const SOURCES = [
    { value: false, label: 'Governing traits' },
    { value: true, label: 'A fixed number' },
  ]
  const id = $props.id()
  const cards = untrack(() => partyWith(given))
  const known = traitNames(cards)

  let kind = $state(untrack(() => resized ?? likeliestKind()))
  let who = $state(untrack(() => likeliest().who))
  let size = $state(untrack(presentSize))

  const resizes = $derived(who.length > 0 && cardsOf(who).every((card) => gaugeOn(card, kind)))
  const traits = $derived(size.traits.filter(({ name }) => name.trim()))
  const command: CommandInput = $derived(
    size.isFixed
      ? { type: 'gauge', who, kind, fixed: size.fixed ?? NaN }
      : { type: 'gauge', who, kind, traits, doubled: size.doubled },
  )

  /** One that they lack, and first one that others have. Beside a Sanity score, not a second Sanity. */
  function likeliestKind(): string {
    const lacking = table().gaugeKinds.filter(({ id }) => cardsOf(given).some((card) => !gaugeOn(card, id)))
    const scored = cardsOf(given).every((card) =>
      rulesets().some(({ id, play }) => id !== 'gauges' && play.plays(card)),
    )
    const shared = lacking.find(({ id }) => cards.some((card) => gaugeOn(card, id)))
    return (shared ?? lacking.find(({ id }) => !scored || id !== 'sanity'))?.id ?? 'sanity'
  }

  function likeliest(): ReturnType<typeof likeliestSizing> {
    return likeliestSizing(kind, cardsOf(given), cards)
  }

  function startOver(): undefined {
    who = likeliest().who
    size = presentSize()
  }

  function presentSize(): { isFixed: boolean; fixed?: number; doubled: boolean; traits: Trait[] } {
    const { model } = likeliest()
    const [first = likeliestTrait(kind, known), second = ''] = model?.traits ?? []
    return {
      isFixed: typeof model?.fixed === 'number',
      fixed: model?.boxes ?? 4,
      doubled: model?.doubled ?? false,
      traits: [first, second].map((name) => ({ name, level: 0 })),
    }
  }

  function someoneLacks({ name }: Trait): boolean {
    return !!name.trim() && cardsOf(who).some((card) => !hasTrait(card, name.trim()))
  }
</script>

<CommandDialog
  wide
  title={resizes ? 'Resize a gauge' : 'Give a gauge'}
  description="Five levels of boxes. Anyone ticked who already has it is resized, and keeps their marks."
  action={resizes ? 'Resize' : 'Give the gauge'}
  {command}
>
  <div class="fields">
    <Select
      label="Gauge"
      field="kind"
      options={table().gaugeKinds.map(({ id, name }) => ({ value: id, label: name }))}
      bind:value={kind}
      onsave={startOver}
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
            <Select label="If they lack it" options={levelsAround(trait.level)} bind:value={trait.level} />
          {/if}
        </div>{/each}
    </div>
    <Checkbox label="Double the boxes" bind:value={size.doubled} />
  {/if}
  <CharacterPicker label="Who" field="who" {cards} bind:value={who} />
</CommandDialog>
