<script lang="ts">
  import { nameOf } from '../../state'
  import Checkbox from '../../ui/Checkbox.svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import { cardOf } from './cards'

  const { who }: { who: string } = $props()

  const connection = $derived(cardOf(who)?.percentile?.connection)
  let key = $state(false)
</script>

<CommandDialog
  title="Self-help for {nameOf(who)}"
  description="A pass against Sanity gains 1d6, and a failure costs 1."
  action="Roll"
  command={{ type: 'percentile/self-help', who: [who], key }}
>
  {#if connection}
    <Checkbox
      label="With their key connection: {connection}"
      hint="A bonus die. A pass ends indefinite insanity, and a failure loses the connection."
      field="key"
      bind:value={key}
    />
  {:else}
    <p class="muted">They have no key connection. You can name one on their sheet.</p>
  {/if}
</CommandDialog>
