<script lang="ts">
  import { untrack } from 'svelte'
  import { signed } from '../../../shared/words'
  import { nameOf } from '../../state'
  import { cardOf } from './cards'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import WisdomField from './WisdomField.svelte'

  const { who }: { who: string } = $props()

  const mind = untrack(() => cardOf(who)?.mind)
  const right = $state<{ wisdom?: number; sanity?: number; starting?: number; tally?: number }>({})
  const anything = $derived(Object.values(right).some((score) => score !== undefined))
  const now = (score = 0): string => `Now ${signed(score)}.`
</script>

<CommandDialog
  title="Correct a mistake for {nameOf(who)}"
  description="This is not drain or a loss: it sets off no rule. Fill in only what is wrong."
  action="Correct"
  command={anything ? { type: 'correct', who, ...right } : null}
>
  <div class="scores">
    <WisdomField label="Wisdom" field="wisdom" hint={now(mind?.wisdom.base)} bind:value={right.wisdom} />
    <NumberField label="Current Sanity" field="sanity" hint={now(mind?.sanity)} bind:value={right.sanity} />
    <NumberField
      label="Starting Sanity"
      field="starting"
      hint={now(mind?.starting)}
      bind:value={right.starting}
    />
    {#if mind?.tally}
      <NumberField
        label="The hour’s tally"
        field="tally"
        hint={now(mind.tally.points)}
        bind:value={right.tally}
      />
    {/if}
  </div>
</CommandDialog>

<style>
  .scores {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);
  }
</style>
