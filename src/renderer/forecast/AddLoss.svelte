<script lang="ts">
  import type { LossThreat } from '../../shared/threat'
  import type { Edited } from './editing'
  import LossInput from './LossInput.svelte'

  const {
    add,
    example = 'Ghouls 1/1d6',
  }: { add(loss: LossThreat, typed: string): Edited; example?: string } = $props()
</script>

<div class="typed">
  <LossInput
    label="Add a loss"
    placeholder="Add a loss: {example}"
    onloss={(loss, named, typed) => add({ loss, ...named }, typed)}
  />
</div>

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
