<script lang="ts">
  import { untrack } from 'svelte'
  import type { Healer } from '../../../shared/rulesets/d20/commands'
  import { CARE_DC, newOutsider } from '../../../shared/rulesets/d20/healing'
  import { nameOf } from '../../state'
  import { cardOf, table } from './cards'
  import type { Aim } from './care'
  import Checkbox from '../../ui/Checkbox.svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import Segmented from '../../ui/Segmented.svelte'
  import EpisodeField from './EpisodeField.svelte'
  import HealerField from './HealerField.svelte'

  const { who, aim: asked }: { who: string; aim?: Aim } = $props()

  const AIMS = [
    { value: 'stabilise', label: 'Stabilise' },
    { value: 'snap-out', label: 'End an episode' },
  ] as const

  const mind = untrack(() => cardOf(who)?.mind)
  const offer = (mind?.stabilise ?? mind?.snapOut)?.command

  const hint =
    offer?.type === 'care' && typeof offer.healer === 'string'
      ? undefined
      : `Nobody in the party can help.${table().rules.careNeedsRanks ? ' A house rule lets the untrained try.' : ''}`

  let aim = $state<Aim>(untrack(() => asked) ?? (mind?.stabilise ? 'stabilise' : 'snap-out'))
  let healer = $state<Healer>(
    offer?.type === 'care' ? offer.healer : { ...(table().outsiders[0] ?? newOutsider('A stranger')) },
  )
  let insanity = $state<string>()
  let allowUnfit = $state(false)
</script>

<CommandDialog
  title="Care for {nameOf(who)}"
  description="A Heal check against DC {CARE_DC}. It takes a full round, and can be tried again."
  action={aim === 'stabilise' ? 'Stabilise' : 'Snap out of it'}
  command={{ type: 'care', who, aim, healer, insanity, allowUnfit }}
>
  {#if mind?.stabilise && mind.snapOut}
    <Segmented label="Aim" field="aim" options={AIMS} bind:value={aim} />
  {/if}
  {#if aim === 'snap-out'}<EpisodeField label="Episode" {who} bind:value={insanity} />{/if}
  <HealerField label="Healer" field="healer" {hint} why="cannotCare" except={who} bind:healer />
  <Checkbox
    label="Allow an unfit healer"
    hint="Someone who is sliding or insane themselves."
    bind:value={allowUnfit}
  />
</CommandDialog>
