<script lang="ts">
  import Copy from 'lucide-static/icons/copy.svg?icon'
  import Plus from 'lucide-static/icons/plus.svg?icon'
  import Trash from 'lucide-static/icons/trash-2.svg?icon'
  import { tick, untrack } from 'svelte'
  import { LIMITS } from '../../shared/limits'
  import type { Plan } from '../../shared/plans'
  import { query, table } from '../state'
  import Button from '../ui/Button.svelte'
  import Empty from '../ui/Empty.svelte'
  import Page from '../ui/Page.svelte'
  import Select from '../ui/Select.svelte'
  import PlanEditor from './PlanEditor.svelte'
  import PlanOdds from './PlanOdds.svelte'
  import { plansOf } from './plans.svelte'

  const plans = $derived(plansOf(table().id))
  const { all, open } = $derived(plans)

  const saved = query('forecast.plans', () => ({}))
  $effect(() => {
    const { value } = saved
    if (value) untrack(() => plans.receive(value))
  })

  let sheet = $state<HTMLElement>()

  async function begin(): Promise<void> {
    plans.add({ name: `Plan ${(all?.length ?? 0) + 1}`, scenes: [{ name: '', horrors: [] }] })
    await tick()
    sheet?.querySelector('input')?.select()
  }

  function copy(plan: Plan): void {
    const { name, scenes } = $state.snapshot(plan)
    for (const scene of scenes) delete scene.current
    for (const horror of scenes.flatMap(({ horrors }) => horrors)) delete horror.ran
    plans.add({ name: `Copy of ${name}`.slice(0, LIMITS.name), scenes })
  }
</script>

<Page title="Planner" lead="The scenes to come, and exact odds against the party as it stands.">
  {#snippet tools()}
    {#if all && open}
      {#if all.length > 1}
        <div class="choice">
          <Select
            label="Open plan"
            hideLabel
            options={all.map(({ id, plan }) => ({ value: id, label: plan.name }))}
            bind:value={() => open.id, (id) => (plans.openId = id)}
          />
        </div>
      {/if}
      <Button icon={Plus} onclick={begin}>New plan</Button>
      <Button variant="quiet" icon={Copy} label="Copy this plan" onclick={() => copy(open.plan)} />
      <Button variant="quiet" icon={Trash} label="Delete this plan" onclick={() => plans.remove(open)} />
    {/if}
  {/snippet}

  {#if open}
    {#key open.id}
      <div class="plan" bind:this={sheet}>
        <PlanEditor plan={open.plan} edit={plans.edit.bind(plans, open.id)} />
        <PlanOdds plan={open.plan} />
      </div>
    {/key}
  {:else if all}
    <Empty title="Nothing is planned">
      <p>Lay out the scenes to come, and see whether they will unsettle the party or end the campaign.</p>
      <Button variant="primary" icon={Plus} onclick={begin}>New plan</Button>
    </Empty>
  {/if}
</Page>

<style>
  .choice {
    width: 14rem;
  }

  .plan {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-5);

    @media (width >= 62rem) {
      grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    }
  }
</style>
