<script lang="ts">
  import { inStory } from '../../../shared/party'
  import type { Healer } from '../../../shared/rulesets/d20/commands'
  import { newOutsider } from '../../../shared/rulesets/d20/healing'
  import type { D20Card } from '../../../shared/rulesets/d20/views'
  import { modifier } from '../../../shared/words'
  import NumberField from '../../ui/NumberField.svelte'
  import Select from '../../ui/Select.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { cardOf, table } from './cards'

  interface Props {
    label: string
    field: string
    hint?: string
    healer: Healer
    why: 'cannotCare' | 'cannotTreat'
    /** Someone who is not offered. */
    except?: string
  }

  let { label, field, hint, healer = $bindable(), why, except }: Props = $props()

  const NEW = 'outsider'
  const known = (name: string): string => `${NEW} ${name}`
  const ableFirst = (a: D20Card, b: D20Card): number =>
    Number(!!a[why]) - Number(!!b[why]) || b.healBonus - a.healBonus

  const options = $derived([
    ...table()
      .cards.filter((card) => card.id !== except && inStory(card))
      .toSorted(ableFirst)
      .map((card) => ({
        value: card.id,
        label: `${card.name} (Heal ${modifier(card.healBonus)}${card[why] ? ', not able' : ''})`,
      })),
    ...table().outsiders.map(({ name, healBonus }) => ({
      value: known(name),
      label: `${name} (outsider, Heal ${modifier(healBonus)})`,
    })),
    { value: NEW, label: 'A new outsider' },
  ])

  function picked(): string {
    if (typeof healer === 'string') return healer
    const key = known(healer.name)
    return options.some(({ value }) => value === key) ? key : NEW
  }

  function pick(key: string): void {
    const outsider = table().outsiders.find(({ name }) => known(name) === key)
    healer = cardOf(key) ? key : { ...(outsider ?? newOutsider()) }
  }
</script>

<Select
  {label}
  field={typeof healer === 'string' ? field : undefined}
  {hint}
  {options}
  bind:value={picked, pick}
/>
{#if typeof healer !== 'string'}
  <div class="outsider">
    <TextField label="Name" field="{field}.name" data-autofocus bind:value={healer.name} />
    <NumberField label="Heal ranks" field="{field}.healRanks" bind:value={healer.healRanks} />
    <NumberField label="Heal bonus" field="{field}.healBonus" bind:value={healer.healBonus} />
  </div>
{/if}

<style>
  .outsider {
    display: grid;
    grid-template-columns: 2fr 1fr 1fr;
    align-items: start;
    gap: var(--space-3);
  }
</style>
