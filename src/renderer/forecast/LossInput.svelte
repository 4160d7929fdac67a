<script lang="ts">
  import { makeLoss, parseLoss } from '../../shared/loss'
  import { attempt } from '../../shared/result'
  import TextField from '../ui/TextField.svelte'

  interface Props {
    label: string
    /** With none, the field is for adding a loss, and is emptied after each. */
    loss?: string
    placeholder?: string
    onloss(loss: string): unknown
  }

  const { label, loss = '', placeholder, onloss }: Props = $props()
  let text = $derived(loss)

  function onsave(typed: string): unknown {
    if (!loss && !typed.trim()) return
    const read = attempt(() => makeLoss(parseLoss(typed)))
    if (!read.ok) return read
    text = loss && read.value
    return onloss(read.value)
  }

  /** A text field would run a stat block's lines together, and lose the one labelled as the loss. */
  function onpaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? ''
    const read = attempt(() => makeLoss(parseLoss(pasted)))
    if (!read.ok || !/[\r\n]/.test(pasted.trim())) return
    event.preventDefault()
    onsave(read.value)
  }
</script>

<TextField {label} hideLabel {placeholder} spellcheck="false" bind:value={text} {onsave} {onpaste} />
