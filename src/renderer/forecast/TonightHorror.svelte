<script lang="ts">
  import Check from 'lucide-static/icons/check.svg?icon'
  import Dices from 'lucide-static/icons/dices.svg?icon'
  import { describeThreat } from '../../shared/horror'
  import type { PlannedHorror, Slot } from '../../shared/plans'
  import { table } from '../state'
  import Button from '../ui/Button.svelte'
  import { namesOfTargets, runPlanned, whyNotRun } from './running'
  import { showThreat } from './threat-odds.svelte'

  const { horror, at }: { horror: PlannedHorror; at: Slot } = $props()
  const threat = $derived(describeThreat(horror, table()))
  const ran = $derived(horror.ran !== undefined)

  let attended = $state(false)
  $effect(() => {
    if (attended && !ran) return showThreat(horror)
  })
</script>

<li class={{ ran }}>
  <Button
    small
    variant={ran ? 'quiet' : 'plain'}
    icon={ran ? Check : Dices}
    label="Run {horror.cause || threat}{ran ? ' again' : ''}"
    disabled={whyNotRun(horror)}
    onclick={() => runPlanned(horror, at)}
    onpointerenter={() => (attended = true)}
    onpointerleave={() => (attended = false)}
    onfocus={({ currentTarget }) => (attended ||= currentTarget.matches(':focus-visible'))}
    onblur={() => (attended = false)}
  >
    Run
  </Button>
  <p>
    <bdi class="name">{horror.cause}</bdi>
    <span class="muted">{horror.cause ? '· ' : ''}{threat}</span>
    {#if horror.targets}<span class="targets">(only {namesOfTargets(horror)})</span>{/if}
  </p>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2);
  }

  p {
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .targets {
    color: var(--accent);
  }

  .ran .name {
    color: var(--ink-faint);
    text-decoration: line-through;
  }
</style>
