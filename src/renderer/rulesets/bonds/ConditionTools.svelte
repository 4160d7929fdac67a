<script lang="ts">
  import type { ConditionView } from '../../../shared/conditions'
  import type { BondsCard } from '../../../shared/rulesets/bonds/views'
  import { act } from '../../state'
  import Button from '../../ui/Button.svelte'

  const { card, condition }: { card: BondsCard; condition: ConditionView } = $props()
  const kind = $derived(card.agent?.insanities.find(({ id }) => id === condition.id)?.kind)
</script>

{#if kind === 'temporary' || kind === 'episode'}
  <Button
    small
    label="End: {condition.name}"
    onclick={() => act({ type: 'bonds/end', who: card.id, insanity: condition.id })}
  >
    End
  </Button>
{/if}
