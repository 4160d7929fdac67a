<script lang="ts">
  import { normalLoss } from '../../shared/loss'
  import { nameBesideLoss } from '../../shared/loss-reading/name'
  import { attempt } from '../../shared/result'
  import { describeLoss } from '../../shared/threat'
  import { countsAsTyping } from '../ui/field'
  import TextField from '../ui/TextField.svelte'
  import LossChoices from './LossChoices.svelte'
  import { pastedStatBlock, type Pasted } from './paste'

  interface Props {
    value: string
    onstatblock(block: Pasted): void
    /** A name was written beside the loss. */
    onname(name: string): void
  }

  let { value = $bindable(), onstatblock, onname }: Props = $props()

  let unread = $state('')
  let pasted = $state.raw<Pasted>()
  const text = $derived(value || unread)
  const reading = $derived(attempt(() => normalLoss(text)))
  const hint = $derived.by(() => {
    if (!text.trim()) return 'Such as 1/1d6. Or paste a whole stat block here.'
    if (value === pasted?.suggested)
      return `The stat block gives no loss; ${value} is the one for ${pasted.suggestedBy}.`
    return reading.ok ? `Reads as ${describeLoss(reading.value)}.` : reading.refusal.message
  })

  function onchange(): void {
    const name = nameBesideLoss(value)
    if (name) onname(name)
  }

  export function onpaste(event: ClipboardEvent): void {
    const block = pastedStatBlock(event)
    if (!block) return
    const read = attempt(() => normalLoss(block.text))
    pasted = block
    value = block.suggested ?? (read.ok ? read.value : '')
    unread = value ? '' : block.text
    onstatblock(block)
  }
</script>

<TextField
  label="Loss"
  field="loss"
  {hint}
  bind:value
  {onpaste}
  {onchange}
  {@attach countsAsTyping(() => text)}
/>
{#if !reading.ok}<LossChoices {text} onpick={(loss) => (value = loss)} />{/if}
