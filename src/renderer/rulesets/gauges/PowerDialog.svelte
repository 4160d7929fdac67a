<script lang="ts" module>
  import { onLeavingCampaign } from '../../state/table.svelte'

  /** A psychic leans on the same power again and again, so the last one stands ready. */
  let power = $state<{ difficulty: number; modifier?: number; name: string }>({ difficulty: 0, name: '' })
  onLeavingCampaign(() => (power = { difficulty: 0, name: '' }))
</script>

<script lang="ts">
  import { untrack } from 'svelte'
  import CharacterPicker from '../../ui/CharacterPicker.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import Select from '../../ui/Select.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { cardsOf, gaugeOn, partyWith, table } from './bearers'
  import { levelsAround, resistOptions } from './ladder'
  import { draft } from './oppose.svelte'

  const { who: given }: { who: string[] } = $props()

  const psychics = untrack(() => partyWith(given).filter((card) => gaugeOn(card, 'psychic')))
  const first = untrack(() => psychics.find(({ id }) => given.includes(id)) ?? psychics[0])
  let who = $state(first ? [first.id] : [])
  let trait = $state<string | number>('')
</script>

<CommandDialog
  title="Use a psychic power"
  description="The user marks the margin by which they lose, as psychic stress."
  action="Roll"
  command={{
    type: 'oppose',
    power: true,
    who,
    kind: 'psychic',
    opponent: power.difficulty,
    offence: power.modifier,
    cause: power.name,
    ...(draft.penalised && { penalised: true }),
    ...(trait !== '' && { resist: trait }),
  }}
>
  <div class="fields">
    <Select
      label="Difficulty"
      field="opponent"
      options={levelsAround(power.difficulty)}
      bind:value={power.difficulty}
    />
    <Select
      label="Rolled with"
      field="resist"
      options={resistOptions(cardsOf(who), trait)}
      bind:value={trait}
    />
    <NumberField label="Stress modifier" field="offence" placeholder="0" bind:value={power.modifier} />
  </div>
  <TextField label="Power" field="cause" placeholder="Optional" bind:value={power.name} />
  {#if table().rules.gaugePenalties}<Checkbox
      label="Their stress penalty applies"
      bind:value={draft.penalised}
    />{/if}
  <CharacterPicker
    single
    label="Who"
    field="who"
    cards={psychics}
    bind:value={who}
    onsave={() => void (trait = '')}
  />
</CommandDialog>
