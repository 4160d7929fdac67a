<script lang="ts">
  import { untrack } from 'svelte'
  import type { CommandInput } from '../../../shared/commands'
  import { REACTIONS } from '../../../shared/rulesets/bonds/disorders'
  import { SOURCES } from '../../../shared/rulesets/bonds/sources'
  import type { Insanity } from '../../../shared/rulesets/bonds/views'
  import { keysOf } from '../../../shared/words'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import type { Option } from '../../ui/field'
  import Select from '../../ui/Select.svelte'
  import { cardOf } from './cards'
  import { disorderOptions } from './options'

  const { who, insanity: given }: { who: string; insanity?: string } = $props()

  const card = untrack(() => cardOf(who))
  const running = card?.agent?.insanities.filter(({ kind }) => kind !== 'permanent') ?? []
  const named = running.map((value) => ({
    value,
    label: card?.conditions.find(({ id }) => id === value.id)?.name ?? '',
  }))
  let insanity = $state.raw(running.find(({ id }) => id === given) ?? running[0])
  const options = $derived(insanity ? optionsFor(insanity) : [])
  let command = $derived(options[0]?.value)

  function optionsFor({ id, kind, effect: present }: Insanity): Option<CommandInput>[] {
    const end = { type: 'bonds/end', who, insanity: id } as const
    const alter = { ...end, type: 'bonds/alter' } as const
    const episode = { type: 'bonds/episode', who, disorder: id } as const
    if (kind === 'episode') return [{ label: 'End it', value: end }]
    if (kind === 'temporary') {
      const reactions = keysOf(REACTIONS).map((reaction) => ({
        label: `Change to ${REACTIONS[reaction].name.toLowerCase()}`,
        value: { ...alter, reaction },
      }))
      return [{ label: 'End it', value: end }, ...reactions]
    }
    const others = SOURCES.flatMap(disorderOptions).filter(({ value }) => value !== present)
    return [
      { label: 'An acute episode, if a roll against Sanity fails', value: { ...episode, roll: true } },
      { label: 'An acute episode, outright', value: episode },
      { label: 'Put it into remission', value: end },
      ...others.map(({ value: effect, label }) => ({
        label: `Change to ${label}`,
        value: { ...alter, effect },
      })),
    ]
  }
</script>

<CommandDialog title="{card?.name}’s mind" action="Go on" command={command ?? null}>
  <Select label="Insanity" options={named} bind:value={insanity} />
  <Select label="What happens" {options} bind:value={command} />
</CommandDialog>
