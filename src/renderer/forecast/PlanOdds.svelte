<script lang="ts">
  import { hasBegun, sceneTitle, type Plan } from '../../shared/plans'
  import { party, query } from '../state'
  import { allRulesets } from '../state/rulesets'
  import Empty from '../ui/Empty.svelte'
  import { plannerOf } from './planner-ui'

  const { plan }: { plan: Plan } = $props()

  /** A scene that has been played out is dropped, so that the next one starts now. */
  const toCome = $derived(
    plan.scenes.flatMap(({ horrors }, place) => {
      const left = horrors.filter(({ ran }) => ran === undefined)
      return left.length === 0 && horrors.length > 0 ? [] : { place, horrors: left }
    }),
  )
  const horrors = $derived(toCome.flatMap((scene) => scene.horrors))
  const ran = $derived(plan.scenes.some(hasBegun))

  const odds = query('forecast.odds', () => ({
    scenes: toCome.map((scene) => ({ horrors: scene.horrors })),
  }))
  const scenes = $derived(toCome.map(({ place }) => ({ number: place + 1, title: sceneTitle(plan, place) })))
</script>

<section class="stack" aria-label="Odds" aria-busy={odds.loading}>
  {#if odds.refusal}
    <p class="problem" role="alert">{odds.refusal.message}</p>
  {:else if party().length === 0}
    <Empty title="Nobody is in the party">Add characters on the play screen to see their odds.</Empty>
  {:else if horrors.length === 0}
    <Empty title={ran ? 'Every horror has been run' : 'No horrors yet'}>
      Add one to a scene to see the odds.
    </Empty>
  {:else if odds.value}
    {#if ran}<p class="muted">These odds are for the horrors not yet run.</p>{/if}
    {#each allRulesets() as { id } (id)}
      {const { Outlook } = $derived(plannerOf(id))}
      {const own = $derived(odds.value[id])}
      {#if own}<Outlook odds={own} {scenes} />{/if}
    {/each}
  {/if}
</section>

<style>
  section {
    position: sticky;
    top: var(--space-3);
  }
</style>
