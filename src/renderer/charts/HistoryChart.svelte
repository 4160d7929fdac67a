<script lang="ts">
  import { untrack } from 'svelte'
  import type { Input } from '../../shared/api'
  import { RANGES, type History, type Range } from '../../shared/charts'
  import { keysOf } from '../../shared/words'
  import { ask, party, table } from '../state'
  import Select from '../ui/Select.svelte'
  import Legend from './Legend.svelte'
  import PlotChart from './PlotChart.svelte'

  interface Props {
    /** Left out, it is the party. */
    who?: string
    /** It opens on the whole campaign, if that is short enough to read. */
    whole?: boolean
  }

  /** Play comes first: the chart catches up once the table has been still for this long. */
  const STILL_MS = 400
  const LEGIBLE_SESSIONS = 30
  const WIDTH_STEP = 200

  const { who, whole = false }: Props = $props()
  let measure = $state<string | null>(null)
  let range = $state<Range>(
    untrack(() => whole && table().session.number <= LEGIBLE_SESSIONS) ? 'all' : 'recent',
  )
  let width = $state(0)
  let stressed = $state<string | null>(null)
  let history = $state.raw<History>()
  let asked = ''

  const played = $derived(table().session.number)
  const revision = $derived(table().revision)
  const question = $derived(
    JSON.stringify({
      who: who ? [who] : party().map(({ id }) => id),
      measure,
      range,
      width: Math.ceil(width / WIDTH_STEP) * WIDTH_STEP,
    } satisfies Input<'history.chart'>),
  )

  $effect(() => {
    void revision
    if (width === 0) return
    let stale = false
    const refresh = async (): Promise<void> => {
      const answer = await ask('history.chart', JSON.parse(question))
      if (!stale) history = answer.ok ? answer.value : undefined
    }
    const timer = setTimeout(refresh, question === asked ? STILL_MS : 0)
    asked = question
    return () => {
      stale = true
      clearTimeout(timer)
    }
  })
</script>

<div class="history" bind:clientWidth={width}>
  {#if history?.shown}
    {const { plot, beside } = $derived(history.shown)}
    <div class="key">
      <Legend plots={[plot]} bind:stressed />
      <div class="choices">
        {#if history.measures.length > 1}
          <Select
            label="What to chart"
            hideLabel
            options={history.measures.map(({ id, name }) => ({ value: id, label: name }))}
            bind:value={() => history?.shown?.measure ?? '', (next) => (measure = next)}
          />
        {:else}
          <span class="caps">{plot.name}</span>
        {/if}
        {#if played > 0}
          <Select
            label="How far back"
            hideLabel
            options={keysOf(RANGES).map((value) => ({ value, label: RANGES[value] }))}
            bind:value={range}
          />
        {/if}
      </div>
    </div>
    {#if beside}
      <div class="pair">
        <PlotChart {plot} {stressed} />
        <div class="beside">
          <div class="row">
            <span class="caps">{beside.name}</span>
            {#if plot.series.length === 1}<Legend plots={[beside]} />{/if}
          </div>
          <PlotChart plot={beside} {stressed} />
        </div>
      </div>
    {:else}
      <PlotChart {plot} {stressed} />
    {/if}
  {:else if history}
    <p class="muted">There is nothing to chart yet.</p>
  {/if}
</div>

<style>
  .history {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    container: history / size;
  }

  .key {
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: var(--space-3);
  }

  .choices {
    --control: 1.5rem;
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
    font-size: var(--text-xs);

    :global(select) {
      max-width: 10rem;
      padding-block: 0;
    }
  }

  .pair {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
    gap: var(--space-3);
    min-height: 0;
  }

  .row {
    gap: 0 var(--space-3);
  }

  .beside {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
</style>
