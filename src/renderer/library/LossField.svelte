<script lang="ts">
  import { describeLoss } from '../../shared/horror'
  import { findLosses, makeLoss, parseLoss } from '../../shared/loss'
  import { attempt } from '../../shared/result'
  import Button from '../ui/Button.svelte'
  import TextField from '../ui/TextField.svelte'

  let { value = $bindable(), onstatblock }: { value: string; onstatblock(text: string): void } = $props()

  let statBlock = $state('')
  const text = $derived(value || statBlock)
  const reading = $derived(attempt(() => makeLoss(parseLoss(text))))
  const choices = $derived(reading.ok ? [] : findLosses(text).slice(0, 12))
  const hint = $derived.by(() => {
    if (!text.trim()) return 'Such as 1/1d6. Or paste a whole stat block here.'
    return reading.ok ? `Reads as ${describeLoss(reading.value)}.` : reading.refusal.message
  })

  /** A text field would run the lines together, and lose the one labelled as the loss. */
  function onpaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? ''
    if (!/[\r\n]/.test(pasted.trim())) return
    event.preventDefault()
    const read = attempt(() => makeLoss(parseLoss(pasted)))
    value = read.ok ? read.value : ''
    statBlock = read.ok ? '' : pasted
    onstatblock(pasted)
  }
</script>

<TextField label="Loss" field="loss" {hint} bind:value {onpaste} />
{#if choices.length > 0}
  <div class="row" role="group" aria-label="Found in the text">
    {#each choices as choice (choice)}
      <Button small onclick={() => (value = choice)}>{describeLoss(choice)}</Button>
    {/each}
  </div>
{/if}
