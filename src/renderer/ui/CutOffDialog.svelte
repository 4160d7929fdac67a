<script lang="ts">
  import type { Refusal } from '../../shared/result'
  import Button from './Button.svelte'
  import { copyText } from './clipboard'
  import Dialog from './Dialog.svelte'

  interface Props {
    label: string
    text: string
    /** The save may still be on its way. */
    fate: { unsaved: boolean; refusal?: Refusal }
    close: () => void
  }

  const { label, text, fate, close }: Props = $props()
  const saved = $derived(!fate.unsaved)

  async function copy(): Promise<void> {
    if (await copyText(text)) close()
  }
</script>

<Dialog
  title={fate.refusal ? 'This text was not saved' : 'The campaign was closed as you typed'}
  description={saved ? 'What you typed is saved in it.' : (fate.refusal?.message ?? 'Saving…')}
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
