<script lang="ts">
  import Mail from 'lucide-static/icons/mail.svg?icon'
  import MailCheck from 'lucide-static/icons/mail-check.svg?icon'
  import type { Card } from '../../shared/views'
  import Button from '../ui/Button.svelte'
  import { openWhisper } from './sharing'

  const { card }: { card: Card } = $props()
  const read = $derived(card.whispers === 'read')
</script>

{#if card.whispers}
  <Button
    small
    variant="quiet"
    icon={read ? MailCheck : Mail}
    label="{card.name} has {read ? '' : 'not yet '}read your whisper"
    style="color: var({read ? '--good' : '--accent'})"
    onclick={() => openWhisper([card.id])}
  />
{/if}
