<script lang="ts">
  import Check from 'lucide-static/icons/check.svg?icon'
  import Dices from 'lucide-static/icons/dices.svg?icon'
  import Ellipsis from 'lucide-static/icons/ellipsis.svg?icon'
  import { rulesetOfThreat } from '../../shared/horror'
  import type { Plan, PlannedHorror } from '../../shared/plans'
  import { go, openDialog, table } from '../state'
  import { offerInCampaign } from '../ui/offers'
  import Button from '../ui/Button.svelte'
  import type { MenuItem } from '../ui/menu'
  import Menu from '../ui/Menu.svelte'
  import TextField from '../ui/TextField.svelte'
  import { moveHorror, press, type Edit, type Edited } from './editing'
  import { plannerOf } from './planner-ui'
  import { plansOf } from './plans.svelte'
  import { namesOfTargets, runPlanned, whyNotRun } from './running'
  import TargetsDialog from './TargetsDialog.svelte'

  interface Props {
    plan: Plan
    scene: number
    place: number
    horror: PlannedHorror
    edit: Edit
  }

  const { plan, scene, place, horror, edit }: Props = $props()
  const planner = $derived(plannerOf(rulesetOfThreat(horror)))
  const name = $derived(horror.cause || planner.describe(horror))

  let unread = $state<string>()

  function setting(changes: Partial<PlannedHorror>): Parameters<Edit>[0] {
    return ({ scenes }) => Object.assign(scenes[scene]?.horrors[place] ?? {}, changes)
  }

  function rename(cause: string): Edited {
    return edit(setting({ cause, ...planner.renamed?.(horror, cause) }))
  }

  /** The result is shown on the play screen, where it can be amended, undone or treated. */
  async function run(): Promise<void> {
    const slot = { plan: plansOf(table().id).open?.id ?? '', scene, place }
    go({ screen: 'play' })
    if (!(await runPlanned($state.snapshot(horror), slot))) go({ screen: 'planner' })
  }

  function remove(): void {
    const [save, inScene, inPlace, removed] = [edit, scene, place, $state.snapshot(horror)]
    offerInCampaign(`Removed ${name}.`, {
      label: 'Take it back',
      run: () =>
        press(save, ({ scenes }) => (scenes[inScene] ?? scenes.at(-1))?.horrors.splice(inPlace, 0, removed)),
    })
    void press(save, ({ scenes }) => scenes[inScene]?.horrors.splice(inPlace, 1))
  }

  const items = $derived<MenuItem[]>([
    {
      label: 'Who meets it…',
      detail: namesOfTargets(horror) ?? 'the whole party',
      run: () => openDialog(TargetsDialog, { name, horror, save: (targets) => edit(setting({ targets })) }),
    },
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
    ...(planner.options?.(horror, (changes) => press(edit, setting(changes))) ?? []),
    ...(horror.ran === undefined
      ? []
      : [{ label: 'Count as still to come', run: () => press(edit, setting({ ran: undefined })) }]),
    { label: 'Remove', run: remove },
  ])

  const tags = $derived([
    ...(horror.ran === undefined ? [] : ['already run']),
    ...(horror.targets ? [`only ${namesOfTargets(horror)}`] : []),
    ...planner.tags(horror),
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
  <planner.ThreatField
    threat={horror}
    change={(changes) => edit(setting(changes))}
    onproblem={(problem) => (unread = problem)}
  />
  <Button
    icon={horror.ran === undefined ? Dices : Check}
    label="Run {name}"
    title="Run it now for {namesOfTargets(horror) ?? 'the whole party'}"
    disabled={unread ? `Mend the loss first. ${unread}` : whyNotRun(horror)}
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
