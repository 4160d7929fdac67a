<script lang="ts">
  import type { LossThreat } from '../../shared/threat'
  import type { Pasted } from '../library/paste'
  import type { Edited } from './editing'
  import LossInput from './LossInput.svelte'

  const { add }: { add(loss: LossThreat): Edited } = $props()

  function onloss(loss: string, block?: Pasted): Edited {
    const named = block?.name ? { cause: block.name, ...(block.isCreature && { creature: block.name }) } : {}
    return add({ loss, ...named })
  }
</script>

<div class="typed"><LossInput label="Add a loss" placeholder="Add a loss, such as 1/1d6" {onloss} /></div>

<style>
  .typed {
    display: grid;
    flex: 1 1 10rem;
    gap: var(--space-1);

    :global(input:not(:focus)) {
      border-style: dashed;
      background: none;
    }
  }
</style>
