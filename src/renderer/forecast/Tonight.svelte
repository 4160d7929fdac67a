<script lang="ts">
  import LazyChart from '../play/LazyChart.svelte'
  import { annotate, go, query } from '../state'
  import Button from '../ui/Button.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import Select from '../ui/Select.svelte'
  import TonightScene from './TonightScene.svelte'

  /** In less room than this the chart says nothing, and is left to the History button. */
  const CHART_PIXELS = 96
  const VIEWS = [
    { value: 'plan', label: 'Plan' },
    { value: 'chart', label: 'Chart' },
  ] as const

  const asked = query('forecast.tonight', () => ({}))
  let room = $state<DOMRectReadOnly>()
</script>

{#if asked.value}
  {const { show, plans, open } = $derived(asked.value)}
  <section aria-label="Tonight" class={[show, { chosen: plans.length > 0 }]} bind:contentRect={room}>
    {#if show === 'plan' || (room && room.height >= CHART_PIXELS)}
      {#if show === 'chart'}
        <LazyChart />
      {:else if open}
        <TonightScene {open} />
      {:else}
        <p class="muted">
          No scene is planned.
          <Button small variant="quiet" onclick={() => go({ screen: 'planner' })}>Plan tonight</Button>
        </p>
      {/if}
      <div class="choices">
        {#if show === 'plan' && plans.length > 1}
          <Select
            label="Tonight’s plan"
            hideLabel
            options={plans.map(({ id, name }) => ({ value: id, label: name }))}
            value={open?.plan}
            onsave={(plan) => annotate({ about: 'tonight', plan })}
          />
        {/if}
        <Segmented
          small
          label="Beneath the party"
          hideLabel
          options={VIEWS}
          value={show}
          onsave={(show) => annotate({ about: 'tonight', show })}
        />
      </div>
    {/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: start;
    gap: var(--space-1) var(--space-2);
    margin-top: var(--space-1);
  }

  .plan {
    padding-top: var(--space-1);
    border-top: 1px solid var(--rule);
  }

  /* The chart takes what room is left, unless the GM has chosen it over a plan. */
  .chart {
    grid-template-rows: minmax(0, 1fr);
    max-height: 24rem;
    contain: size;

    &.chosen {
      min-height: 8rem;
    }
  }

  .choices {
    --control: 1.5rem;
    display: flex;
    grid-area: 1 / 2;
    align-items: start;
    gap: var(--space-2);
    font-size: var(--text-xs);

    :global(select) {
      max-width: 9rem;
      padding-block: 0;
    }
  }
</style>
