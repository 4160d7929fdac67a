<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open'
  import Ellipsis from '@lucide/svelte/icons/ellipsis'
  import Plus from '@lucide/svelte/icons/plus'
  import type { Plan, PlannedHorror, Scene } from '../../shared/plans'
  import { HOUR } from '../../shared/time'
  import HorrorPicker from '../library/HorrorPicker.svelte'
  import type { Pasted } from '../library/paste'
  import { act, openDialog, party, toast, usesGauges, usesSanity } from '../state'
  import Button from '../ui/Button.svelte'
  import Menu from '../ui/Menu.svelte'
  import type { MenuItem } from '../ui/menu'
  import TextField from '../ui/TextField.svelte'
  import { moveScene, planned, press, sceneTitle, type Edit } from './editing'
  import HorrorLine from './HorrorLine.svelte'
  import LossInput from './LossInput.svelte'
  import OppositionDialog from '../rulesets/gauges/OppositionDialog.svelte'

  const { plan, scene, place, edit }: { plan: Plan; scene: Scene; place: number; edit: Edit } = $props()
  const title = $derived(sceneTitle(plan, place))

  const begun = (which?: Scene): boolean => !!which?.horrors.some(({ ran }) => ran !== undefined)
  /** Running a horror does not move the clock, so the last scene's hour may still be running. */
  const sameHour = $derived(
    begun(plan.scenes[place - 1]) && !begun(scene) && party().some(({ mind }) => mind?.tally?.points),
  )
  const letHourPass = (): unknown => act({ type: 'advance', seconds: HOUR })

  function adding(horror: PlannedHorror): Parameters<Edit>[0] {
    return ({ scenes }) => scenes[place]?.horrors.push(horror)
  }

  function addLoss(loss: string, block?: Pasted): ReturnType<Edit> {
    const named = block?.name ? { cause: block.name, ...(block.isCreature && { creature: block.name }) } : {}
    return edit(adding({ type: 'check', loss, ...named }))
  }

  async function pick(): Promise<void> {
    const horror = await openDialog(HorrorPicker, { title: `Add to ${title}` })
    if (horror) await press(edit, adding(planned(horror)))
  }

  function remove(): void {
    const [save, from, removed] = [edit, place, $state.snapshot(scene)]
    toast(`Removed ${title}.`, {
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
  {#if sameHour}
    <div class="spread">
      <p class="muted">The last hour’s losses still count.</p>
      <Button small variant="primary" onclick={letHourPass}>Let an hour pass</Button>
    </div>
  {/if}
  {#if scene.horrors.length > 0}
    <ol>
      {#each scene.horrors as horror, index (horror)}
        <HorrorLine {plan} scene={place} place={index} {horror} {edit} />
      {/each}
    </ol>
  {/if}
  <div class="adding row">
    {#if usesSanity()}
      <div class="typed">
        <LossInput label="Add a loss" placeholder="Add a loss, such as 1/1d6" onloss={addLoss} />
      </div>
    {/if}
    {#if usesGauges()}
      <Button
        variant="quiet"
        icon={Plus}
        onclick={() => openDialog(OppositionDialog, { save: (horror) => edit(adding(horror)) })}
      >
        Opposed action
      </Button>
    {/if}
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

  .typed {
    display: grid;
    flex: 1 1 10rem;
    gap: var(--space-1);

    :global(input:not(:focus)) {
      border-style: dashed;
      background: none;
    }
  }
</style>
