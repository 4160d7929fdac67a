<script lang="ts">
  import { effectOf } from '../../../shared/roll-tables'
  import { INSANITY_KINDS, type InsanityKind } from '../../../shared/rulesets/d20/insanity'
  import { DAY, HOUR, ROUND } from '../../../shared/time'
  import { capital } from '../../../shared/words'
  import { nameOf } from '../../state'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import DurationField from '../../ui/DurationField.svelte'
  import Segmented from '../../ui/Segmented.svelte'
  import Select from '../../ui/Select.svelte'
  import { effectOptions } from './effects'

  const { who }: { who: string } = $props()

  const KINDS = INSANITY_KINDS.map((value) => ({ value, label: capital(value) }))
  const UNITS = { short: ROUND, long: HOUR, indefinite: DAY, permanent: undefined }
  let kind = $state<InsanityKind>('short')
  let effect = $state('')
  let seconds = $state<number>()
  const timed = $derived(kind !== 'permanent')
</script>

<CommandDialog
  title="Impose an insanity on {nameOf(who)}"
  action="Impose"
  command={{ type: 'impose', who, kind, effect: effect || undefined, seconds: timed ? seconds : undefined }}
>
  <Segmented
    label="Kind"
    field="kind"
    options={KINDS}
    bind:value={() => kind, (next) => ([kind, effect] = [next ?? kind, ''])}
  />
  <Select
    label="Form"
    field="effect"
    hint={effect ? effectOf(effect).meaning : undefined}
    options={[{ value: '' as const, label: timed ? 'Roll for it' : 'None' }, ...effectOptions(kind)]}
    bind:value={effect}
  />
  {#if timed}<DurationField
      label="Lasts"
      unit={UNITS[kind]}
      field="seconds"
      hint="Leave it empty to roll."
      bind:value={seconds}
    />{/if}
</CommandDialog>
