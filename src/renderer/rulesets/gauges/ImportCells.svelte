<script lang="ts">
  import { ladderWord } from '../../../shared/rulesets/gauges/fudge'
  import type { PreviewCellsProps } from '../../exchange/import-ui'

  const { character }: PreviewCellsProps = $props()
</script>

<td>{character.traits?.map(({ name, level }) => `${ladderWord(level)} ${name}`).join(', ')}</td>
