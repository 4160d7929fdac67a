<script lang="ts">
  import { describeLoss } from '../../shared/horror'
  import { findLosses, makeLoss, parseLoss } from '../../shared/loss'
  import { attempt } from '../../shared/result'
  import { parseStatBlock, type StatBlock } from '../../shared/stat-block'
  import Button from '../ui/Button.svelte'
  import { countsAsTyping } from '../ui/edits'
  import TextField from '../ui/TextField.svelte'

  let {
    value = $bindable(),
    onstatblock,
  }: { value: string; onstatblock(block: StatBlock, text: string): void } = $props()

  let statBlock = $state('')
  let suggested = $state<string | null>(null)
  const text = $derived(value || statBlock)
  const reading = $derived(attempt(() => makeLoss(parseLoss(text))))
  const choices = $derived(reading.ok ? [] : findLosses(text).slice(0, 12))
  const hint = $derived.by(() => {
    if (!text.trim()) return 'Such as 1/1d6. Or paste a whole stat block here.'
    if (value === suggested) return `The stat block gives no loss; ${value} is the one for its size and type.`
    return reading.ok ? `Reads as ${describeLoss(reading.value)}.` : reading.refusal.message
  })

  /** A text field would run the lines together, and lose the one labelled as the loss. */
  function onpaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? ''
    if (!/[\r\n]/.test(pasted.trim())) return
    event.preventDefault()
    const read = attempt(() => makeLoss(parseLoss(pasted)))
    const block = parseStatBlock(pasted)
    suggested = block.suggested
    value = suggested ?? (read.ok ? read.value : '')
    statBlock = value ? '' : pasted
    onstatblock(block, pasted)
  }
</script>

<TextField label="Loss" field="loss" {hint} bind:value {onpaste} {@attach countsAsTyping(() => text)} />
{#if choices.length > 0}
  <div class="row" role="group" aria-label="Found in the text">
    {#each choices as choice (choice)}
      <Button small onclick={() => (value = choice)}>{describeLoss(choice)}</Button>
    {/each}
  </div>
{/if}
