<script lang="ts">
  import Button from './Button.svelte'

  interface Props {
    offset: number
    size: number
    /** Whether anything follows this page. */
    more: boolean
    latestFirst?: boolean
  }

  let { offset = $bindable(), size, more, latestFirst }: Props = $props()
</script>

{#if offset > 0 || more}
  <div class="spread no-print">
    <Button small disabled={offset === 0 && 'This is the first page.'} onclick={() => (offset -= size)}>
      {latestFirst ? 'Later' : 'Earlier'}
    </Button>
    <Button small disabled={!more && 'This is the last page.'} onclick={() => (offset += size)}>
      {latestFirst ? 'Earlier' : 'Later'}
    </Button>
  </div>
{/if}
