<script lang="ts">
  import ImagePlus from 'lucide-static/icons/image-plus.svg?icon'
  import X from 'lucide-static/icons/x.svg?icon'
  import Button from '../ui/Button.svelte'
  import { countsAsTyping } from '../ui/field'
  import TextField from '../ui/TextField.svelte'
  import { choosePicture } from './portraits'

  interface Props {
    text: string
    /** Its file, in base64. */
    picture: string | null
  }

  let { text = $bindable(), picture = $bindable() }: Props = $props()
  let problem = $state<string>()

  async function choose(): Promise<void> {
    const chosen = await choosePicture()
    problem = chosen?.ok === false ? chosen.refusal.message : undefined
    if (chosen?.ok) picture = chosen.value
  }
</script>

<TextField label="A line" field="text" data-autofocus bind:value={text} />
<div class="row" {@attach countsAsTyping(() => picture)}>
  {#if picture}
    <img src="data:image/webp;base64,{picture}" alt="What you chose" />
    <Button small variant="quiet" icon={X} label="Remove the picture" onclick={() => (picture = null)} />
  {:else}
    <Button small icon={ImagePlus} onclick={choose}>Add a picture</Button>
  {/if}
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</div>

<style>
  img {
    max-width: 12rem;
    max-height: 6rem;
    border-radius: var(--radius);
  }
</style>
