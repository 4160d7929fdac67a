<script lang="ts">
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'

  const { text, close }: { text: string; close: (goOn: boolean) => void } = $props()
</script>

<Dialog title="Before time passes">
  <p class="prose">{text}</p>
  {#snippet footer()}
    <Button onclick={() => close(true)}>Go on anyway</Button>
    <Button variant="primary" onclick={() => close(false)}>Wait</Button>
  {/snippet}
</Dialog>
