<script lang="ts">
  import type { MindView } from '../../shared/views'
  import { signed } from '../../shared/words'

  const { mind, name }: { mind: MindView; name: string } = $props()
  const { sanity, maximum, noReturn, shockAt, tally } = $derived(mind)

  const least = $derived(Math.min(noReturn, sanity))
  const at = (score: number): string =>
    `${100 * Math.max(0, Math.min(1, (score - least) / (maximum - least)))}%`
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
  style:--from={at(Math.min(0, sanity))}
  style:--to={at(Math.max(0, sanity))}
  style:--before={at(sanity > 0 ? sanity + (tally?.points ?? 0) : 0)}
>
  <span class="zero" style:left={at(0)}></span>
  {#if sanity > 0}
    <span class="mark shock" style:left={at(sanity - shockAt)}></span>
    {#if tally}<span class="mark hour" style:left={at(sanity + tally.points - tally.limit)}></span>{/if}
  {/if}
</div>

<style>
  /* Hatching below the fill, then the fill, what was lost within the hour, and the rest. */
  .bar {
    position: relative;
    height: 0.375rem;
    margin-block: 0.25rem;
    background:
      linear-gradient(
        to right,
        transparent var(--from),
        var(--tone) 0 var(--to),
        color-mix(in srgb, var(--tone) 30%, var(--sunken)) 0 var(--before),
        var(--sunken) 0
      ),
      repeating-linear-gradient(135deg, var(--rule-strong) 0 1px, var(--sunken) 1px 4px);
    outline: 1px solid var(--rule-strong);
  }

  span {
    position: absolute;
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
