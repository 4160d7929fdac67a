<script lang="ts">
  import TriangleAlert from 'lucide-static/icons/triangle-alert.svg?icon'
  import type { MindView } from '../../../shared/rulesets/d20/views'
  import { count } from '../../../shared/words'
  import RuleLink from '../../ui/RuleLink.svelte'
  import CareButton from './CareButton.svelte'

  const { who, mind }: { who: string; mind: MindView } = $props()
  const { slide, stabilise } = $derived(mind)
  const sounding = $derived(slide !== null && !slide.paused)
</script>

<div
  class={['alarm', { sounding }]}
  {@attach (alarm) => void (sounding && alarm.scrollIntoView({ block: 'nearest' }))}
>
  <TriangleAlert />
  <p>
    <RuleLink topic="slide">
      <b>
        {#if !slide}Below zero{:else if slide.paused}Slide paused{:else}Sliding: {count(
            slide.roundsLeft,
            'round',
          )} left{/if}
      </b>
    </RuleLink>
    {#if stabilise}<small>{stabilise.command ? `${stabilise.healer} can help` : stabilise.reason}</small>{/if}
  </p>
  <CareButton {who} {mind} aim="stabilise" variant="primary">Stabilise</CareButton>
</div>

<style>
  .alarm {
    --accent: var(--grave);
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: var(--grave);
  }

  .sounding :global(svg) {
    animation: throb 1.2s ease-in-out 5;
  }

  p {
    display: grid;
    flex: 1;
    justify-items: start;
    min-width: 0;
    line-height: 1.1;
  }

  small {
    max-width: 100%;
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }

  @keyframes throb {
    50% {
      opacity: 0.25;
    }
  }
</style>
