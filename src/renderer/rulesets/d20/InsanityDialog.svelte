<script lang="ts">
  import { untrack } from 'svelte'
  import { effectOf } from '../../../shared/roll-tables'
  import { INSANITIES } from '../../../shared/rulesets/d20/insanity'
  import { DAY, HOUR, ROUND } from '../../../shared/time'
  import { act, nameOf } from '../../state'
  import { cardOf, table } from './cards'
  import Button from '../../ui/Button.svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import DurationField from '../../ui/DurationField.svelte'
  import Select from '../../ui/Select.svelte'
  import { effectOptions } from './effects'

  const { who, insanity: asked, close }: { who: string; insanity?: string; close: () => void } = $props()

  const card = untrack(() => cardOf(who))
  const insanities = (card?.mind?.insanities ?? []).map((insanity) => {
    const { name = '', left } = card?.conditions.find(({ id }) => id === insanity.id) ?? {}
    return { ...insanity, name, left }
  })
  let insanity = $state(untrack(() => asked) ?? insanities[0]?.id ?? '')
  const present = $derived(insanities.find(({ id }) => id === insanity))

  /** The time left, in a round number that is easy to edit. It is sent only if the GM changes it. */
  const roughly = $derived.by(() => {
    if (!present?.endsAt) return undefined
    const left = present.endsAt - table().clock
    const unit = [DAY, HOUR].find((size) => left > 3 * size) ?? ROUND
    return Math.ceil(left / unit) * unit
  })
  let seconds = $derived(roughly)
  let effect = $derived<string | 'roll' | ''>(present?.effect ?? '')

  const changes = $derived({
    seconds: seconds === roughly ? undefined : seconds,
    effect: effect === '' || effect === present?.effect ? undefined : effect,
  })

  function end(): void {
    void act({ type: 'end-insanity', who, insanity })
    close()
  }
</script>

<CommandDialog
  title="{nameOf(who)}’s insanity"
  action="Change"
  command={changes.seconds === undefined && !changes.effect
    ? null
    : { type: 'alter', who, insanity, ...changes }}
>
  <Select
    label="Insanity"
    field="insanity"
    options={insanities.map(({ id, kind, name, effect }) => ({
      value: id,
      label: effect ? `${INSANITIES[kind].name}: ${name}` : name,
    }))}
    bind:value={insanity}
  />
  {#if present}
    {#if present.left}
      <DurationField label="Time left" field="seconds" hint="Now {present.left}." bind:value={seconds} />
    {/if}
    <Select
      label="Form"
      field="effect"
      hint={effect && effect !== 'roll' ? effectOf(effect).meaning : undefined}
      options={[
        ...(present.effect ? [] : [{ value: '' as const, label: 'None' }]),
        { value: 'roll' as const, label: 'Roll for it' },
        ...effectOptions(present.kind, present.effect),
      ]}
      bind:value={effect}
    />
  {/if}
  {#snippet extra()}<Button onclick={end}>End it now</Button>{/snippet}
</CommandDialog>
