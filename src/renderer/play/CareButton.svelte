<script lang="ts">
  import type { ComponentProps } from 'svelte'
  import type { CareOffer } from '../../shared/views'
  import Button from '../ui/Button.svelte'
  import { giveCare } from './care'

  const { offer, ...button }: { offer: CareOffer } & ComponentProps<typeof Button> = $props()
</script>

<Button
  title={offer.command ? `${offer.healer} makes the Heal check` : offer.reason}
  onclick={() => giveCare(offer)}
  {...button}
/>
