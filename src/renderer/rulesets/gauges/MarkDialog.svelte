<script lang="ts">
  import { untrack } from 'svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import TextField from '../../ui/TextField.svelte'
  import BearerFields from './BearerFields.svelte'
  import { cardsOf } from './bearers'
  import { draft } from './oppose.svelte'

  const { who: given, erase }: { who: string[]; erase: boolean } = $props()

  let who = $state(untrack(() => given))
  let kind = $state(untrack(likeliestKind))
  let boxes = $state<number | undefined>(1)
  let cause = $state('')

  /** The gauge in the bar, unless they lack it or it has nothing to erase. */
  function likeliestKind(): string {
    const gauges = cardsOf(given).flatMap((card) => card.gauges.filter(({ marks }) => !erase || marks > 0))
    return (gauges.find(({ kind }) => kind === draft.kind) ?? gauges[0])?.kind ?? ''
  }
</script>

<CommandDialog
  title={erase ? 'Erase marks' : 'Mark boxes'}
  description={erase ? 'The last marks go first.' : 'With no roll.'}
  action={erase ? 'Erase' : 'Mark'}
  command={boxes === undefined
    ? null
    : { type: 'mark', who, kind, boxes: (erase ? -1 : 1) * Math.abs(boxes), cause }}
>
  <div class="fields">
    <NumberField label="Boxes" field="boxes" bind:value={boxes} />
    <TextField
      label="Cause"
      field="cause"
      placeholder={erase ? 'A night’s rest' : 'Optional'}
      bind:value={cause}
    />
  </div>
  <BearerFields bind:who bind:kind />
</CommandDialog>
