<script lang="ts">
  import { complain, toast } from '../state/notices.svelte'
  import Button from './Button.svelte'
  import Dialog from './Dialog.svelte'

  interface Props {
    label: string
    text: string
    saved: boolean
    reason?: string
    close: () => void
  }

  const { label, text, saved, reason, close }: Props = $props()

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text)
    } catch {
      return complain('It could not be copied. Select the text, and copy it with the keyboard.')
    }
    toast('Copied.')
    close()
  }
</script>

<Dialog
  title={saved ? 'The campaign was closed as you typed' : 'This text was not saved'}
  description={saved ? 'What you typed is saved in it.' : reason}
>
  <textarea class="input" aria-label={label} rows="9" readonly value={text}></textarea>
  {#snippet footer()}
    {#if saved}
      <Button variant="primary" onclick={() => close()}>Done</Button>
    {:else}
      <Button variant="quiet" onclick={() => close()}>Discard it</Button>
      <Button variant="primary" onclick={copy}>Copy it</Button>
    {/if}
  {/snippet}
</Dialog>
