<script lang="ts">
  import type { MindView } from '../../shared/rulesets/d20/views'
  import { signed } from '../../shared/words'

  const { mind, name }: { mind: MindView; name: string } = $props()
  const { sanity, maximum, noReturn, shockAt, tally } = $derived(mind)

  const least = $derived(Math.min(noReturn, sanity))
  const share = (score: number): number => Math.max(0, Math.min(1, (score - least) / (maximum - least)))
  const at = (score: number): string => `${100 * share(score)}%`
  const beyond = (score: number): string => `${100 * (1 - share(score))}%`
</script>

<div
  class="bar"
  role="meter"
  aria-label="{name}’s Sanity"
  aria-valuenow={sanity}
  aria-valuemin={least}
  aria-valuemax={maximum}
  aria-valuetext="{signed(sanity)} of {maximum}"
  title="Sanity {signed(sanity)} of {maximum}. The slide starts at 0 and ends at {signed(noReturn)}."
>
  <span class="beneath" style:width={at(0)}></span>
  <span class="lately" style:left={at(0)} style:right={beyond(sanity > 0 ? sanity + (tally?.points ?? 0) : 0)}
  ></span>
  <span class="fill" style:left={at(Math.min(0, sanity))} style:right={beyond(Math.max(0, sanity))}></span>
  <span class="zero" style:left={at(0)}></span>
  {#if sanity > 0}
    <span class="mark shock" style:left={at(sanity - shockAt)}></span>
    {#if tally}<span class="mark hour" style:left={at(sanity + tally.points - tally.limit)}></span>{/if}
  {/if}
</div>

<style>
  .bar {
    position: relative;
    height: 0.375rem;
    margin-block: 0.25rem;
    background: var(--sunken);
    outline: 1px solid var(--rule-strong);
  }

  span {
    position: absolute;
  }

  .beneath,
  .lately,
  .fill {
    inset-block: 0;
  }

  .beneath {
    background: repeating-linear-gradient(135deg, var(--rule-strong) 0 1px, var(--sunken) 1px 4px);
  }

  /* What was lost within the hour. */
  .lately {
    background: color-mix(in srgb, var(--tone) 30%, var(--sunken));
  }

  .fill {
    background: var(--tone);
  }

  .zero {
    inset-block: -0.25rem;
    border-left: 1px solid;
  }

  .mark {
    margin-left: -0.25rem;
    border-inline: 0.25rem solid transparent;
  }

  .shock {
    bottom: 100%;
    border-top: 0.3125rem solid;
  }

  .hour {
    top: 100%;
    border-bottom: 0.3125rem solid;
  }
</style>
