<script lang="ts">
  import type { PreviewCellsProps } from '../../exchange/import-ui'

  const { character }: PreviewCellsProps = $props()
  const scores = $derived(character.percentile)
</script>

<td>{scores?.pow}</td>
<td>{scores?.int}</td>
<td class={{ muted: scores?.sanity === undefined }}>{scores?.sanity ?? (scores ? 'as POW' : 'none')}</td>
<td>{scores?.mythos}</td>
<td>{scores?.luck}</td>
