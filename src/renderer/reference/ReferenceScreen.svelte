<script lang="ts">
  import Page from '../ui/Page.svelte'
  import type { Topic } from '../../shared/views'

  const { topic }: { topic?: Topic } = $props()
</script>

<Page title="Rules" lead={topic} />
