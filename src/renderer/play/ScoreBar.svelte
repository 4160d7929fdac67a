<script lang="ts">
  import { signed } from '../../shared/words'

  interface Props {
    label: string
    title: string
    score: number
    least?: number
    maximum: number
    /** Points lately lost, which are shaded past the score. */
    lately?: number
    /** Scores to point at, from above and from below. */
    above?: number
    below?: number
  }

  const { label, title, score, least = 0, maximum, lately = 0, above, below }: Props = $props()

  const share = (point: number): number => Math.max(0, Math.min(1, (point - least) / (maximum - least)))
  const at = (point: number): string => `${100 * share(point)}%`
  const beyond = (point: number): string => `${100 * (1 - share(point))}%`
</script>

<div
  class="bar"
  role="meter"
  aria-label={label}
  aria-valuenow={score}
  aria-valuemin={least}
  aria-valuemax={maximum}
  aria-valuetext="{signed(score)} of {maximum}"
  {title}
>
  <span class="beneath" style:width={at(0)}></span>
  <span class="lately" style:left={at(0)} style:right={beyond(score > 0 ? score + lately : 0)}></span>
  <span class="fill" style:left={at(Math.min(0, score))} style:right={beyond(Math.max(0, score))}></span>
  <span class="zero" style:left={at(0)}></span>
  {#if score > 0}
    {#if above !== undefined}<span class="mark above" style:left={at(above)}></span>{/if}
    {#if below !== undefined}<span class="mark below" style:left={at(below)}></span>{/if}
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

  .above {
    bottom: 100%;
    border-top: 0.3125rem solid;
  }

  .below {
    top: 100%;
    border-bottom: 0.3125rem solid;
  }
</style>
