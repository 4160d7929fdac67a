<script lang="ts">
  import Fitted from './Fitted.svelte'

  const { text, picture }: { text: string; picture: string | undefined } = $props()
</script>

{#if picture}<img src={picture} alt="" />{/if}
{#if text}
  <div class="line"><Fitted content={text}><p dir="auto">{text}</p></Fitted></div>
{/if}

<style>
  img {
    flex: 1;
    width: 100%;
    min-height: 0;
    object-fit: contain;
  }

  .line {
    flex: none;
    height: 14cqh;
    color: var(--accent);
    font-family: var(--font-display);
    font-size: min(8cqh, 5cqw);
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
