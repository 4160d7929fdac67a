<script lang="ts">
  const { who }: { who?: string } = $props()
</script>

<!-- Chart.js is the heaviest thing on the play screen, and the roster should not wait for it. -->
{#await import('../charts/HistoryChart.svelte') then { default: HistoryChart }}
  <HistoryChart {who} />
{/await}
