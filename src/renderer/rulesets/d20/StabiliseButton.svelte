<script lang="ts">
  import type { D20Card } from '../../../shared/rulesets/d20/views'
  import CareButton from './CareButton.svelte'

  const { card }: { card: D20Card } = $props()
</script>

{#if card.mind}
  <CareButton small who={card.id} mind={card.mind} aim="stabilise" variant="primary">Stabilise</CareButton>
{/if}
