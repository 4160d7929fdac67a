<script lang="ts">
  import Plus from 'lucide-static/icons/plus.svg?icon'
  import type { PlannedHorror } from '../../../../shared/plans'
  import type { Edited } from '../../../forecast/editing'
  import { openDialog } from '../../../state'
  import Button from '../../../ui/Button.svelte'
  import OppositionDialog from '../OppositionDialog.svelte'

  const { add }: { add(threat: PlannedHorror): Edited } = $props()
</script>

<Button variant="quiet" icon={Plus} onclick={() => openDialog(OppositionDialog, { save: add })}>
  Opposed action
</Button>
