<script lang="ts">
  import { normalLoss } from '../../shared/loss'
  import { nameBesideLoss } from '../../shared/loss-reading/name'
  import { attempt, type Refusal, type Result } from '../../shared/result'
  import type { LossThreat } from '../../shared/threat'
  import LossChoices from '../library/LossChoices.svelte'
  import { pastedStatBlock, type Pasted } from '../library/paste'
  import TextField from '../ui/TextField.svelte'

  interface Props {
    label: string
    /** With none, the field is for adding a loss, and is emptied after each. */
    loss?: string
    placeholder?: string
    /** Why what stands in the field is not the loss that is saved. */
    onproblem?(problem?: string): void
    onloss(
      loss: string,
      named: Pick<LossThreat, 'cause' | 'creature'>,
      typed: string,
    ): Promise<Result<unknown> | undefined>
  }

  const { label, loss = '', placeholder, onproblem, onloss }: Props = $props()
  let text = $derived(loss)
  let refused = $state.raw<{ refusal: Refusal; written: string; block?: Pasted }>()

  $effect(() => onproblem?.(refused?.refusal.message))

  async function take(written: string, block?: Pasted): Promise<void> {
    refused = undefined
    if (!loss && !written.trim()) return
    const read = attempt(() => normalLoss(written))
    if (read.ok) text = loss && read.value
    const result = read.ok ? await onloss(read.value, namedIn(written, block), written) : read
    if (result?.ok === false) refused = { refusal: result.refusal, written, block }
  }

  function namedIn(written: string, block?: Pasted): Pick<LossThreat, 'cause' | 'creature'> {
    const cause = block?.name || nameBesideLoss(written)
    return cause ? { cause, ...(block?.isCreature && { creature: cause }) } : {}
  }

  function onpaste(event: ClipboardEvent): void {
    const block = pastedStatBlock(event)
    if (block) void take(block.suggested ?? block.text, block)
  }
</script>

<TextField
  {label}
  hideLabel
  {placeholder}
  spellcheck="false"
  refusal={refused?.refusal}
  bind:value={text}
  onchange={() => take(text)}
  {onpaste}
/>
{#if refused?.refusal.code === 'several-losses'}
  <LossChoices text={refused.written} onpick={(picked) => take(picked, refused?.block)} />
{/if}
