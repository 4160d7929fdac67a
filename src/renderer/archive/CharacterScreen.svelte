<script lang="ts">
  import Page from '../ui/Page.svelte'

  const { who }: { who: string } = $props()
</script>

<Page title="Character" lead={who} />
