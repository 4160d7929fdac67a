<script lang="ts">
  import BookOpen from 'lucide-static/icons/book-open.svg?icon'
  import Ellipsis from 'lucide-static/icons/ellipsis.svg?icon'
  import { hasBegun, sceneTitle, type Plan, type PlannedHorror, type Scene } from '../../shared/plans'
  import HorrorPicker from '../library/HorrorPicker.svelte'
  import { meeting } from '../library/meeting'
  import { openDialog } from '../state'
  import { offerInCampaign } from '../ui/offers'
  import { rulesets } from '../state/rulesets'
  import Button from '../ui/Button.svelte'
  import type { MenuItem } from '../ui/menu'
  import Menu from '../ui/Menu.svelte'
  import TextField from '../ui/TextField.svelte'
  import { letHourPass, moveScene, planned, press, type Edit } from './editing'
  import HorrorLine from './HorrorLine.svelte'
  import SceneTexts from './SceneTexts.svelte'

  const { plan, scene, place, edit }: { plan: Plan; scene: Scene; place: number; edit: Edit } = $props()
  const title = $derived(sceneTitle(plan, place))

  function adding(horror: PlannedHorror): Parameters<Edit>[0] {
    return ({ scenes }) => scenes[place]?.horrors.push(horror)
  }

  async function pick(): Promise<void> {
    const horror = await openDialog(HorrorPicker, { title: `Add to ${title}` })
    const met = horror && (await meeting(horror, { action: 'Add' }))
    if (met) await press(edit, adding({ ...planned(met.horror), targets: met.who }))
  }

  function remove(): void {
    const [save, from, removed] = [edit, place, $state.snapshot(scene)]
    offerInCampaign(`Removed ${title}.`, {
      label: 'Take it back',
      run: () => press(save, ({ scenes }) => scenes.splice(from, 0, removed)),
    })
    void press(save, ({ scenes }) => scenes.splice(from, 1))
  }

  const items = $derived<MenuItem[]>([
    {
      label: 'Move up',
      disabled: place === 0 ? 'It is already first.' : null,
      run: () => press(edit, (edited) => moveScene(edited, place, -1)),
    },
    {
      label: 'Move down',
      disabled: place === plan.scenes.length - 1 ? 'It is already last.' : null,
      run: () => press(edit, (edited) => moveScene(edited, place, 1)),
    },
    { label: 'Let an hour pass in the game', run: letHourPass },
    { label: 'Remove the scene', run: remove },
  ])
</script>

<div class="scene panel" role="group" aria-label={title}>
  <div class="heading">
    <span class="number" aria-hidden="true">{place + 1}</span>
    <TextField
      label="Scene’s name"
      hideLabel
      placeholder="Name this scene"
      value={scene.name}
      onsave={(name) => edit(({ scenes }) => Object.assign(scenes[place] ?? {}, { name }))}
    />
    <Menu label="More for {title}" icon={Ellipsis} iconOnly {items} />
  </div>
  <SceneTexts {scene} save={(texts) => edit(({ scenes }) => Object.assign(scenes[place] ?? {}, texts))} />
  {#if hasBegun(plan.scenes[place - 1]) && !hasBegun(scene)}
    {#each rulesets() as { id, planner } (id)}<planner.SceneBreak />{/each}
  {/if}
  {#if scene.horrors.length > 0}
    <ol>
      {#each scene.horrors as horror, index (horror)}
        <HorrorLine {plan} scene={place} place={index} {horror} {edit} />
      {/each}
    </ol>
  {/if}
  <div class="adding row">
    {#each rulesets() as { id, planner } (id)}
      <planner.AddThreat add={(threat) => edit(adding(threat))} />
    {/each}
    <Button variant="quiet" icon={BookOpen} onclick={pick}>From the library</Button>
  </div>
</div>

<style>
  .scene,
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .scene {
    padding: var(--space-2) var(--space-2) var(--space-3) var(--space-3);
  }

  ol {
    gap: var(--space-1);
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .heading {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: baseline;
    gap: var(--space-1);
    font-family: var(--font-display);
    font-size: var(--text-l);

    :global(input:not(:hover, :focus, [aria-invalid])) {
      border-color: transparent;
      background: none;
    }
  }

  .number {
    color: var(--accent);
    font-family: var(--font-book);
  }

  .adding {
    align-items: start;
    gap: var(--space-1);
  }
</style>
