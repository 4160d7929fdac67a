<script lang="ts">
  import { makeBonds } from '../../../shared/rulesets/bonds/bond-list'
  import type { PreviewCellsProps } from '../../exchange/import-ui'

  const { character }: PreviewCellsProps = $props()
  const agent = $derived(character.bonds)
</script>

<td>{agent?.pow}</td>
<td>{agent?.cha}</td>
<td class={{ muted: agent?.sanity === undefined }}>{agent?.sanity ?? (agent ? 'full' : 'none')}</td>
<td>
  <bdi>{makeBonds(agent?.bonds ?? [])}</bdi>
  {#if agent?.disorders}<small class="muted">Disorders: {agent.disorders.join(', ')}</small>{/if}
</td>

<style>
  small {
    display: block;
  }
</style>
