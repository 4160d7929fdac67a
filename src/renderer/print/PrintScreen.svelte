<script lang="ts">
  import Page from '../ui/Page.svelte'

  const { subject }: { subject: unknown } = $props()
</script>

<Page title="Print" lead={String(subject)} />
