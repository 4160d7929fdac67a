<script lang="ts">
  import { untrack } from 'svelte'
  import type { AwardPoints } from '../../shared/award'
  import { parseNumber } from '../ui/field'
  import TextField from '../ui/TextField.svelte'

  let { value = $bindable() }: { value: AwardPoints } = $props()
  let typed = $state(untrack(() => String(value)))

  function read(text = ''): void {
    typed = text
    const points = parseNumber(text) ?? NaN
    value = Number.isNaN(points) ? text : points
  }
</script>

<TextField label="Points or dice" field="points" placeholder="3, or 1d6" bind:value={() => typed, read} />
