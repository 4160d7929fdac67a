<script lang="ts">
  import { untrack } from 'svelte'
  import { describeHorror, type Horror } from '../../shared/horror'
  import { attempt, refuse, type Result } from '../../shared/result'
  import { atLevel, hasLevels, LEVELS } from '../../shared/spell-levels'
  import { list } from '../../shared/words'
  import { nameOf, party, query } from '../state'
  import CharacterPicker from '../ui/CharacterPicker.svelte'
  import FormDialog from '../ui/FormDialog.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import TextField from '../ui/TextField.svelte'

  interface Props {
    horror: Horror
    action: string
    who?: string[]
    close(met: { horror: Horror; who?: string[] }): void
  }

  const { horror, action, who: given, close }: Props = $props()
  const isTome = $derived(horror.kind === 'tome')

  let who = $state(untrack(() => [...(given ?? (party().length === 1 ? party().map(({ id }) => id) : []))]))
  let level = $state(1)
  let loss = $state(untrack(() => (hasLevels(horror) ? horror.loss : '')))
  const met = $derived(attempt(() => (hasLevels(horror) ? atLevel({ ...horror, loss }, level) : horror)))

  const known = query('forecast.metBy', () => (isTome ? { tomes: [horror] } : null))
  const readers = $derived(list((known.value?.[horror.name] ?? []).map(nameOf).filter(Boolean)))

  async function submit(): Promise<Result<unknown>> {
    if (!met.ok) return met
    if (who.length === 0 && party().length > 0)
      return attempt(() => refuse('nobody', 'Choose at least one character.', 'who'))
    close({ horror: met.value, who: who.length > 0 ? [...who] : undefined })
    return met
  }
</script>

<FormDialog
  title={horror.name}
  description={met.ok ? `Costs ${describeHorror(met.value)}.` : undefined}
  {action}
  {submit}
>
  <CharacterPicker
    label={isTome ? 'Who reads it' : 'Who pays for it'}
    field="who"
    hint={known.value && (readers ? `Already read by ${readers}.` : 'Nobody has read it yet.')}
    bind:value={who}
  />
  {#if hasLevels(horror)}
    <Segmented
      label="Level"
      options={LEVELS.map((value) => ({ value, label: `${value}` }))}
      bind:value={level}
    />
    <TextField label="Loss for each level" field="loss" hint={horror.notes.slice(0, 200)} bind:value={loss} />
  {/if}
</FormDialog>
