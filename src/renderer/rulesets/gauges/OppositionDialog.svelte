<script lang="ts">
  import { untrack } from 'svelte'
  import type { PlannedHorror } from '../../../shared/plans'
  import type { Result } from '../../../shared/result'
  import type { PlannedOpposition } from '../../../shared/rulesets/gauges/horrors'
  import { planned } from '../../forecast/editing'
  import { party, table } from './bearers'
  import FormDialog from '../../ui/FormDialog.svelte'
  import TextField from '../../ui/TextField.svelte'
  import HorrorFields from './HorrorFields.svelte'

  interface Props {
    horror?: PlannedOpposition
    save(horror: PlannedHorror): Promise<Result<unknown> | undefined>
  }

  const { horror, save }: Props = $props()

  let draft = $state(
    untrack(() => {
      const kind = horror?.kind ?? party().flatMap(({ gauges }) => gauges)[0]?.kind ?? 'sanity'
      return {
        name: horror?.cause ?? '',
        gauge: table().gaugeKinds.find(({ id }) => id === kind)?.name ?? kind,
        opponent: horror?.opponent ?? 0,
        offence: (horror?.offence ?? 0) as number | undefined,
        resist: typeof horror?.resist === 'string' ? horror.resist : null,
      }
    }),
  )

  function submit(): ReturnType<Props['save']> {
    return save(
      planned({ ...draft, offence: draft.offence ?? 0, kind: 'fudge', id: '', notes: '', pinned: false }),
    )
  }
</script>

<FormDialog title="Opposed action" action={horror ? 'Save' : 'Add'} {submit}>
  <TextField label="Name" bind:value={draft.name} />
  <HorrorFields bind:horror={draft} />
</FormDialog>
