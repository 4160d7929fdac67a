<script lang="ts">
  import { makeDay } from '../../shared/calendar'
  import { setCalendar } from '../play/time'
  import { table } from '../state'
  import Button from '../ui/Button.svelte'

  const { clock, calendar } = $derived(table())
</script>

<div class="row">
  <Button onclick={setCalendar}>Calendar…</Button>
  <p class="muted">In the story it is {makeDay(clock, calendar)}.</p>
</div>
