<script lang="ts">
  import type { Visibility } from '../../shared/annotations'
  import { annotate, table } from '../state'
  import Select from '../ui/Select.svelte'
  import { optionsAfter } from './levels'

  const { label }: { label: string } = $props()
</script>

<Select
  {label}
  options={optionsAfter('As on the display')}
  value={table().ownVisibility ?? 'default'}
  onsave={(level: Visibility | 'default') =>
    annotate({ about: 'campaign', ownVisibility: level === 'default' ? null : level })}
/>
