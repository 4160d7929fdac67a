<script lang="ts">
  import type { Card } from '../../shared/views'

  const { card }: { card: Card } = $props()
</script>

<div data-card={card.id}></div>
