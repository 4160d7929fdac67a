<script lang="ts">
  import Slash from 'lucide-static/icons/square-slash.svg?icon'
  import { onMount } from 'svelte'
  import Button from '../ui/Button.svelte'
  import { bindKeys, openBar } from './keys'

  onMount(bindKeys)
</script>

<Button
  variant="quiet"
  icon={Slash}
  label="Command bar"
  title="Command bar (/). Press ? for all keys."
  onclick={openBar}
/>
