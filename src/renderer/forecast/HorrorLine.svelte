<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Dices from '@lucide/svelte/icons/dices'
  import Ellipsis from '@lucide/svelte/icons/ellipsis'
  import type { Plan, PlannedHorror } from '../../shared/plans'
  import type { PlannedCheck } from '../../shared/rulesets/d20/horrors'
  import { ladderWord } from '../../shared/rulesets/gauges/fudge'
  import type { PlannedOpposition } from '../../shared/rulesets/gauges/horrors'
  import { modifier } from '../../shared/words'
  import { gaugeOn } from '../rulesets/gauges/bearers'
  import OppositionDialog from '../rulesets/gauges/OppositionDialog.svelte'
  import { go, openDialog, party, table, toast } from '../state'
  import Button from '../ui/Button.svelte'
  import type { MenuItem } from '../ui/menu'
  import Menu from '../ui/Menu.svelte'
  import TextField from '../ui/TextField.svelte'
  import { creatureName, renamed } from './creatures'
  import { moveHorror, press, type Edit } from './editing'
  import LossInput from './LossInput.svelte'
  import { plansOf } from './plans.svelte'
  import { playOut } from './running'

  interface Props {
    plan: Plan
    scene: number
    place: number
    horror: PlannedHorror
    edit: Edit
  }

  const { plan, scene, place, horror, edit }: Props = $props()
  const name = $derived(horror.cause || (horror.type === 'check' ? horror.loss : describe(horror)))

  let unread = $state<string>()

  function describe({ opponent, kind, offence }: PlannedOpposition): string {
    const gauge = table().gaugeKinds.find(({ id }) => id === kind)?.name ?? kind
    return `${ladderWord(opponent)} against ${gauge}${offence === 0 ? '' : `, ${modifier(offence)}`}`
  }

  function setting(changes: Partial<PlannedHorror>): Parameters<Edit>[0] {
    return ({ scenes }) => Object.assign(scenes[scene]?.horrors[place] ?? {}, changes)
  }

  function rename(cause: string): ReturnType<Edit> {
    return edit(setting(renamed(horror, cause)))
  }

  /** The result is shown on the play screen, where it can be amended, undone or treated. */
  async function run(): Promise<void> {
    const { ran, ...command } = $state.snapshot(horror)
    const slot = { plan: plansOf(table().id).open?.id ?? '', scene, place }
    go({ screen: 'play' })
    if (!(await playOut({ command: { ...command, who: party().map(({ id }) => id) }, slot })))
      go({ screen: 'planner' })
  }

  function remove(): void {
    const [save, inScene, inPlace, removed] = [edit, scene, place, $state.snapshot(horror)]
    toast(`Removed ${name}.`, {
      label: 'Take it back',
      run: () =>
        press(save, ({ scenes }) => (scenes[inScene] ?? scenes.at(-1))?.horrors.splice(inPlace, 0, removed)),
    })
    void press(save, ({ scenes }) => scenes[inScene]?.horrors.splice(inPlace, 1))
  }

  function options({ creature, lingering }: PlannedCheck): MenuItem[] {
    return [
      {
        label: creature ? 'Not a creature' : 'Count as a creature',
        detail: 'resistance, habituation',
        run: () =>
          press(
            edit,
            setting({ creature: creature ? undefined : creatureName(horror, plansOf(table().id).all ?? []) }),
          ),
      },
      {
        label: lingering ? 'Not lingering' : 'Count as lingering',
        detail: 'mind blank',
        run: () => press(edit, setting({ lingering: !lingering })),
      },
    ]
  }

  const items = $derived<MenuItem[]>([
    {
      label: 'Move up',
      disabled: scene === 0 && place === 0 ? 'It is already first.' : null,
      run: () => press(edit, (edited) => moveHorror(edited, scene, place, -1)),
    },
    {
      label: 'Move down',
      disabled: plan.scenes.at(-1)?.horrors.at(-1) === horror ? 'It is already last.' : null,
      run: () => press(edit, (edited) => moveHorror(edited, scene, place, 1)),
    },
    ...(horror.type === 'check' ? options(horror) : []),
    ...(horror.ran === undefined
      ? []
      : [{ label: 'Count as still to come', run: () => press(edit, setting({ ran: undefined })) }]),
    { label: 'Remove', run: remove },
  ])

  function remarks({ kind, resist }: PlannedOpposition): string[] {
    return [
      ...(typeof resist === 'string' ? [`resisted by ${resist}`] : []),
      ...(party().some((card) => gaugeOn(card, kind)) ? [] : ['nobody in the party has this gauge']),
    ]
  }

  const tags = $derived([
    ...(horror.ran === undefined ? [] : ['already run']),
    ...(horror.type === 'check' && !horror.loss.includes('/') ? ['no check'] : []),
    ...(horror.type === 'check' && horror.creature
      ? [horror.creature === horror.cause ? 'creature' : `creature: ${horror.creature}`]
      : []),
    ...(horror.type === 'check' && horror.lingering ? ['lingering'] : []),
    ...(horror.type === 'oppose' ? remarks(horror) : []),
  ])
</script>

<li class={{ ran: horror.ran !== undefined }}>
  <TextField
    label="Horror’s name"
    hideLabel
    placeholder="What they meet"
    value={horror.cause ?? ''}
    onsave={rename}
  />
  {#if horror.type === 'check'}
    <div class="loss">
      <LossInput
        label="Loss"
        loss={horror.loss}
        onproblem={(problem) => (unread = problem)}
        onloss={(loss) => edit(setting({ loss }))}
      />
    </div>
  {:else}
    <Button
      title="Change it"
      onclick={() =>
        openDialog(OppositionDialog, {
          horror,
          save: (next) => edit(setting(next)),
        })}
    >
      <span class="opposition">{describe(horror)}</span>
    </Button>
  {/if}
  <Button
    icon={horror.ran === undefined ? Dices : Check}
    label="Run {name}"
    title="The whole party meets it now"
    disabled={unread ? `Mend the loss first. ${unread}` : party().length === 0 && 'Nobody is in the party.'}
    onclick={run}
  >
    Run
  </Button>
  <Menu label="More for {name}" icon={Ellipsis} iconOnly {items} />
  {#if tags.length > 0}<p class="muted">{tags.join(' · ')}</p>{/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto auto;
    align-items: start;
    column-gap: var(--space-1);
  }

  .loss {
    width: 7rem;
    font-weight: 700;
  }

  .opposition {
    width: 10rem;
    text-align: start;
    overflow-x: clip;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .ran :global(input:not(:placeholder-shown)) {
    color: var(--ink-faint);
    text-decoration: line-through;
  }

  p {
    grid-column: 1 / -1;
    padding-inline: var(--space-2);
    font-size: var(--text-xs);
    line-height: 1.2;
  }
</style>
