<script lang="ts">
  import type { ComponentProps } from 'svelte'
  import type { MindView } from '../../../shared/rulesets/d20/views'
  import Button from '../../ui/Button.svelte'
  import { giveCare, offerFor, type Aim } from './care'

  type Props = { who: string; mind: MindView; aim: Aim } & ComponentProps<typeof Button>
  const { who, mind, aim, ...button }: Props = $props()

  const offer = $derived(offerFor(mind, aim))
</script>

{#if offer}
  <Button
    title={offer.command ? `${offer.healer} makes the Heal check` : offer.reason}
    onclick={() => giveCare(who, aim)}
    {...button}
  />
{/if}
