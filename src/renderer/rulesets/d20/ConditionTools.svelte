<script lang="ts">
  import type { ConditionView } from '../../../shared/conditions'
  import { isOutCold } from '../../../shared/rulesets/d20/fainting'
  import { isTemporary } from '../../../shared/rulesets/d20/insanity'
  import type { D20Card } from '../../../shared/rulesets/d20/views'
  import { act } from '../../state'
  import Button from '../../ui/Button.svelte'
  import CareButton from './CareButton.svelte'

  const { card, condition }: { card: D20Card; condition: ConditionView } = $props()
  const { id: who, mind } = $derived(card)
  const quest = $derived(mind?.quests.find(({ name }) => condition.id === `quest ${name}`)?.name)
</script>

{#if mind?.insanities.some((insanity) => insanity.id === condition.id && isOutCold(insanity))}
  <Button
    small
    title="A round’s effort, and no check. They are shaken until the episode ends."
    onclick={() => act({ type: 'wake', who })}
  >
    Wake
  </Button>
{/if}
{#if mind?.insanities.find(isTemporary)?.id === condition.id}
  <CareButton small {who} {mind} aim="snap-out">Snap out</CareButton>
{:else if quest}
  <Button small label="Quest done: {quest}" onclick={() => act({ type: 'finish-quest', who, quest })}>
    Quest done
  </Button>
{/if}
