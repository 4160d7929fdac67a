<script lang="ts">
  import { encode } from 'uqr'

  const { url }: { url: string } = $props()
  const { size, data } = $derived(encode(url, { ecc: 'M', border: 4 }))
  const path = $derived(
    data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : []))),
  )
</script>

<!-- Dark on light in either theme, since not every camera reads it the other way round. -->
<svg viewBox="0 0 {size} {size}" role="img" aria-label="QR code for {url}" shape-rendering="crispEdges">
  <rect width={size} height={size} fill="#f8f3e6" />
  <path d={path.join('')} fill="#000" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: var(--radius);
  }
</style>
