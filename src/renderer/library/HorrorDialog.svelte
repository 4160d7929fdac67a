<script lang="ts">
  import { untrack } from 'svelte'
  import { KIND_NAMES, type Horror, type HorrorInput, type HorrorKind } from '../../shared/horror'
  import { LIMITS } from '../../shared/limits'
  import type { Result } from '../../shared/result'
  import { LOSS_KIND_NAMES } from '../../shared/threat'
  import { annotate, ask, hasTable, toast } from '../state'
  import { allRulesets } from '../state/rulesets'
  import Checkbox from '../ui/Checkbox.svelte'
  import FormDialog from '../ui/FormDialog.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import TextField from '../ui/TextField.svelte'
  import { kindsInPlay, rulesetsFor } from './horrors.svelte'
  import LossField from './LossField.svelte'
  import type { Pasted } from './paste'

  interface Props {
    horror?: Horror
    pinned?: boolean
    kind?: HorrorKind
    close(saved: Horror): void
  }

  const { horror, pinned = false, kind, close }: Props = $props()

  const kinds = kindsInPlay().map((value) => ({ value, label: KIND_NAMES[value].one }))
  let draft = $state(untrack(() => ({ ...blank(kind ?? kinds[0]?.value ?? 'creature'), ...horror })))
  let pinnedHere = $state(untrack(() => pinned))
  let block = $state.raw<Pasted | null>(null)
  let lossField = $state<ReturnType<typeof LossField>>()
  /** What a paste or a suggestion filled in, which the next may replace. What the GM typed stays. */
  const filled = { name: '', notes: '' }

  function blank(
    kind: HorrorKind,
  ): Pick<Horror, 'kind' | 'name' | 'notes' | 'pinned'> & { loss: string; perLevel?: boolean } {
    const own = allRulesets().map(({ horrors }) => horrors.blank)
    return Object.assign({ kind, name: '', notes: '', pinned: false, loss: '' }, ...own, fieldsFor(kind))
  }

  function fieldsFor(kind: HorrorKind): object {
    return Object.assign({}, ...allRulesets().map(({ horrors }) => horrors.forKind?.(kind)))
  }

  function fill(field: keyof typeof filled, text: string): void {
    if (!draft[field] || draft[field] === filled[field]) draft[field] = filled[field] = text
  }

  function takeStatBlock(pasted: Pasted): void {
    block = pasted
    fill('name', pasted.name)
    fill('notes', pasted.text.slice(0, LIMITS.notes))
  }

  function takeSuggestion(name: string, loss: string): void {
    if (!filled.notes || !draft.name) fill('name', name)
    draft.loss = loss
    draft.perLevel = undefined
  }

  async function submit(): Promise<Result<Horror>> {
    const saved = await ask('library.save', draft as HorrorInput)
    if (saved.ok) {
      if (hasTable() && pinnedHere !== pinned)
        await annotate({ about: 'horror', id: saved.value.id, pinned: pinnedHere })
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
      onsave={(chosen) => Object.assign(draft, fieldsFor(chosen))}
    />
  {/if}
  {#if draft.kind in LOSS_KIND_NAMES}
    <LossField
      bind:this={lossField}
      bind:value={draft.loss}
      onstatblock={takeStatBlock}
      onname={(name) => fill('name', name)}
    />
  {/if}
  {#if draft.kind === 'spell' || draft.perLevel}
    <Checkbox
      label="That is for each level: ask the level when it is met"
      bind:value={() => !!draft.perLevel, (perLevel) => (draft.perLevel = perLevel || undefined)}
    />
  {/if}
  {#each rulesetsFor(draft.kind) as { id, horrors } (id)}
    <horrors.Fields bind:horror={draft as never} {block} onsuggest={takeSuggestion} />
  {/each}
  <TextField label="Notes" rows={3} field="notes" bind:value={draft.notes} />
  {#if hasTable()}<Checkbox label="Pin to the play screen" bind:value={pinnedHere} />{/if}
  {#if !hasTable() || horror?.pinned}
    <Checkbox label="Pinned in every campaign that has not unpinned it" bind:value={draft.pinned} />
  {/if}
</FormDialog>
