<script lang="ts">
  import type { Plan } from '../../shared/plans'
  import { party, query, table } from '../state'
  import Empty from '../ui/Empty.svelte'
  import { sceneTitle } from './editing'
  import GaugeOutlook from '../rulesets/gauges/GaugeOutlook.svelte'
  import SanityOutlook from './SanityOutlook.svelte'

  const { plan }: { plan: Plan } = $props()

  /** A scene that has been played out is dropped, so that the next one starts now. */
  const toCome = $derived(
    plan.scenes.flatMap(({ horrors }, place) => {
      const left = horrors.filter(({ ran }) => ran === undefined)
      return left.length === 0 && horrors.length > 0 ? [] : { place, horrors: left }
    }),
  )
  const horrors = $derived(toCome.flatMap((scene) => scene.horrors))
  const ran = $derived(plan.scenes.some((scene) => scene.horrors.some(({ ran }) => ran !== undefined)))

  const odds = query('forecast.odds', () => ({
    scenes: toCome.map((scene) => ({ horrors: scene.horrors.map(({ cause, ...horror }) => horror) })),
  }))
  const characters = $derived(odds.value?.characters ?? [])
  const minded = $derived(characters.flatMap(({ who, sanity }) => (sanity ? { who, ...sanity } : [])))
  const gauges = $derived(characters.flatMap(({ who, gauges }) => gauges.map((gauge) => ({ who, ...gauge }))))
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
    {#if minded.length > 0}
      <SanityOutlook
        characters={minded}
        anyBreaks={odds.value.anyBreaks}
        scenes={toCome.map(({ place }) => ({ number: place + 1, title: sceneTitle(plan, place) }))}
      />
    {/if}
    {#each table().gaugeKinds as kind (kind.id)}
      {const ofKind = $derived(gauges.filter((gauge) => gauge.kind === kind.id))}
      {#if ofKind.length > 0}<GaugeOutlook {kind} gauges={ofKind} />{/if}
    {/each}
    {#if !odds.loading && gauges.length === 0 && horrors.some(({ type }) => type === 'oppose')}
      <p class="muted">Nobody in the party has a gauge that this plan attacks.</p>
    {/if}
    {#if !odds.loading && minded.length === 0 && horrors.some(({ type }) => type === 'check')}
      <p class="muted">Nobody in the party has a Sanity score.</p>
    {/if}
  {/if}
</section>

<style>
  section {
    position: sticky;
    top: var(--space-3);
  }
</style>
