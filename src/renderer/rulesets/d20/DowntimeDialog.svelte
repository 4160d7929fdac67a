<script lang="ts">
  import Plus from 'lucide-static/icons/plus.svg?icon'
  import X from 'lucide-static/icons/x.svg?icon'
  import { onMount, untrack } from 'svelte'
  import type { TherapyGroup } from '../../../shared/rulesets/d20/commands'
  import { THERAPY_LIMITS } from '../../../shared/rulesets/d20/healing'
  import type { D20Card } from '../../../shared/rulesets/d20/views'
  import { openDialog } from '../../state'
  import { askOrComplain } from '../../state/ask.svelte'
  import Button from '../../ui/Button.svelte'
  import CharacterPicker from '../../ui/CharacterPicker.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import Segmented from '../../ui/Segmented.svelte'
  import Select from '../../ui/Select.svelte'
  import { recovering } from '../../play/recovering'
  import { mindedCards } from './cards'
  import HealerField from './HealerField.svelte'
  import TherapyOdds from './TherapyOdds.svelte'

  const { who }: { who: string[] } = $props()

  const ailing = recovering().map(({ id, name }) => ({ value: id, label: name }))
  const LENGTHS = [
    { value: 'days', label: 'A number of days' },
    { value: 'restored', label: 'Until restored' },
    {
      value: 'recovered',
      label: 'Until someone recovers',
      disabled: ailing.length === 0 && 'No insanity is running out.',
    },
  ] as const

  let groups = $state<TherapyGroup[]>([])
  let suggested = $state(false)
  let length = $state<(typeof LENGTHS)[number]['value']>('days')
  let until = $state(
    untrack(() => ailing.findLast(({ value }) => who.length === 1 && who.includes(value)) ?? ailing.at(-1))
      ?.value,
  )
  let days = $state<number | undefined>(7)
  let allowUnfit = $state(false)

  const lasting = $derived(
    length === 'recovered'
      ? { days: THERAPY_LIMITS.downtimeDays, until }
      : { days: length === 'days' ? (days ?? NaN) : length },
  )

  onMount(async () => {
    const answer = await askOrComplain('play.therapy-groups', { who })
    if (answer.ok) groups = answer.value
    suggested = true
  })

  async function addGroup(): Promise<void> {
    const formed = groups.map(({ healer, patients }) => ({
      healer: typeof healer === 'string' ? healer : healer.name,
      patients: [...patients],
    }))
    const answer = await askOrComplain('play.next-therapy-group', { who, groups: formed })
    if (answer.ok) groups.push(answer.value)
  }

  function taken({ id, name }: D20Card): string | null {
    return groups.some(({ patients }) => patients.includes(id)) ? `${name} has a therapist.` : null
  }
</script>

<CommandDialog
  wide
  title="Downtime"
  description="Days of rest for everyone, and therapy for up to {THERAPY_LIMITS.patients} patients a therapist. The app rolls the dice."
  action="Rest"
  command={suggested ? { type: 'downtime', ...lasting, groups, allowUnfit } : null}
  ondone={({ id }) => openDialog(import('./ReportDialog.svelte'), { entry: id })}
>
  <div class="length">
    <Segmented
      label="How long"
      field={length === 'restored' ? 'days' : undefined}
      options={LENGTHS}
      bind:value={length}
    />
    {#if length === 'recovered'}<Select
        label="Who"
        field="until"
        options={ailing}
        bind:value={until}
      />{:else if length === 'days'}<NumberField
        label="Days"
        field="days"
        data-autofocus
        bind:value={days}
      />{/if}
  </div>
  {#each groups as group, place (group)}
    <div class="group" role="group" aria-label="Group {place + 1}">
      <div class="stack">
        <HealerField
          label="Therapist"
          field="groups.{place}.healer"
          why="cannotTreat"
          bind:healer={group.healer}
        />
      </div>
      <div class="patients">
        <CharacterPicker
          label="Patients"
          field="groups.{place}.patients"
          cards={mindedCards(who)}
          why={taken}
          bind:value={group.patients}
        />
      </div>
      <div class="odds"><TherapyOdds {group} /></div>
      <Button
        variant="quiet"
        small
        icon={X}
        label="Remove group {place + 1}"
        onclick={() => groups.splice(place, 1)}
      />
    </div>
  {:else}
    {#if suggested}<p class="muted">
        With no therapist only time passes: Sanity does not come back by itself.
      </p>{/if}
  {/each}
  <div class="spread">
    <Button small icon={Plus} onclick={addGroup}>Add a therapist</Button>
    <Checkbox label="Allow an unfit therapist" bind:value={allowUnfit} />
  </div>
</CommandDialog>

<style>
  .length {
    display: grid;
    grid-template-columns: auto minmax(6rem, 1fr);
    gap: var(--space-4);

    :global(input.input) {
      max-width: 6rem;
    }
  }

  .group {
    display: grid;
    grid-template:
      'healer patients remove' auto
      'odds patients .' 1fr / minmax(0, 1fr) minmax(0, 1fr) auto;
    align-items: start;
    gap: var(--space-2) var(--space-4);
    padding-top: var(--space-3);
    border-top: 1px solid var(--rule);

    @media (width < 48rem) {
      grid-template: 'healer remove' 'patients patients' 'odds odds' / minmax(0, 1fr) auto;
    }
  }

  .patients {
    grid-area: patients;
  }

  .odds {
    grid-area: odds;
  }
</style>
