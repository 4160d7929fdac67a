<script lang="ts">
  import Eye from 'lucide-static/icons/eye.svg?icon'
  import EyeOff from 'lucide-static/icons/eye-off.svg?icon'
  import Button from './Button.svelte'

  interface Props {
    revealed: boolean
    /** The secret, as it reads in "Reveal … to the players". */
    what: string
    onchange: (revealed: boolean) => unknown
  }

  const { revealed, what, onchange }: Props = $props()
</script>

<Button
  variant="quiet"
  small
  icon={revealed ? Eye : EyeOff}
  label={revealed ? `Hide ${what} from the players` : `Reveal ${what} to the players`}
  onclick={() => onchange(!revealed)}
/>
