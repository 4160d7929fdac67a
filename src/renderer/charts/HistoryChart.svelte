<script lang="ts">
  const { who }: { who?: string } = $props()
</script>

<div data-who={who}></div>
