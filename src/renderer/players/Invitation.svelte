<script lang="ts">
  import QrCode from '../ui/QrCode.svelte'

  const { url }: { url: string } = $props()
</script>

<aside aria-label="Take a seat">
  <h2>Take a seat</h2>
  <QrCode {url} />
  <p>{url}</p>
</aside>

<style>
  aside {
    display: grid;
    flex: none;
    align-content: center;
    gap: 2vmin;
    width: min(36vw, 70vh);
    padding: 3vmin;
    background: var(--sunken);
    font-size: 3vmin;
    text-align: center;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 2em;
  }
</style>
