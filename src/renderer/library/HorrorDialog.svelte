<script lang="ts">
  import { untrack } from 'svelte'
  import { KIND_NAMES, type Horror, type HorrorKind } from '../../shared/horror'
  import { LIMITS } from '../../shared/limits'
  import type { Result } from '../../shared/result'
  import LossSuggestion from '../rulesets/d20/LossSuggestion.svelte'
  import FudgeFields from '../rulesets/gauges/FudgeFields.svelte'
  import { ask, toast } from '../state'
  import Checkbox from '../ui/Checkbox.svelte'
  import FormDialog from '../ui/FormDialog.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import TextArea from '../ui/TextArea.svelte'
  import TextField from '../ui/TextField.svelte'
  import { kindsInPlay } from './horrors.svelte'
  import LossField from './LossField.svelte'
  import type { Pasted } from './paste'

  const { horror, kind, close }: { horror?: Horror; kind?: HorrorKind; close(saved: Horror): void } = $props()

  const kinds = kindsInPlay().map((value) => ({ value, label: KIND_NAMES[value].one }))
  const draft = $state(
    untrack(() => ({
      kind: kind ?? kinds[0]?.value ?? 'creature',
      name: '',
      notes: '',
      pinned: false,
      loss: '',
      lingering: kind === 'tome',
      gauge: 'Sanity',
      opponent: 0,
      offence: 0 as number | undefined,
      resist: null as string | null,
      ...horror,
    })),
  )
  let creature = $state<Pasted['creature']>(null)
  let lossField = $state<ReturnType<typeof LossField>>()
  /** What a paste or a suggestion filled in, which the next may replace. What the GM typed stays. */
  const filled = { name: '', notes: '' }

  function fill(field: keyof typeof filled, text: string): void {
    if (!draft[field] || draft[field] === filled[field]) draft[field] = filled[field] = text
  }

  function takeStatBlock(block: Pasted): void {
    fill('name', block.name)
    fill('notes', block.text.slice(0, LIMITS.notes))
    creature = block.creature
  }

  function takeSuggestion(name: string, loss: string): void {
    if (!filled.notes || !draft.name) fill('name', name)
    draft.loss = loss
  }

  async function submit(): Promise<Result<Horror>> {
    const saved = await ask('library.save', draft)
    if (saved.ok) {
      toast(`Saved ${saved.value.name}.`)
      close(saved.value)
    }
    return saved
  }
</script>

<FormDialog title={horror ? 'Edit horror' : 'New horror'} action="Save" {submit}>
  <TextField label="Name" field="name" bind:value={draft.name} onpaste={lossField?.onpaste} />
  {#if kinds.length > 1}
    <Segmented
      label="Kind"
      options={kinds}
      bind:value={draft.kind}
      onsave={(chosen) => (draft.lingering = chosen === 'tome')}
    />
  {/if}
  {#if draft.kind === 'fudge'}
    <FudgeFields
      bind:gauge={draft.gauge}
      bind:opponent={draft.opponent}
      bind:offence={draft.offence}
      bind:resist={draft.resist}
    />
  {:else}
    <LossField bind:this={lossField} bind:value={draft.loss} onstatblock={takeStatBlock} />
    <LossSuggestion kind={draft.kind} {creature} onsuggest={takeSuggestion} />
    <Checkbox label="Lingering: mind blank only delays it" bind:value={draft.lingering} />
  {/if}
  <TextArea label="Notes" field="notes" bind:value={draft.notes} />
  <Checkbox label="Pin to the play screen" bind:value={draft.pinned} />
</FormDialog>
