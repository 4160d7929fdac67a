<script lang="ts">
  const { scores }: { scores: number[] } = $props()

  /** A smaller range is not stretched to the full height, so that a point lost does not look like a plunge. */
  const LEAST_RANGE = 20

  const points = $derived.by(() => {
    const line = scores.length > 1 ? scores : [...scores, ...scores]
    const [low, high] = [Math.min(...line), Math.max(...line)]
    const range = Math.max(high - low, LEAST_RANGE)
    return line.map(
      (score, index) => `${index / (line.length - 1)},${0.5 + ((low + high) / 2 - score) / range}`,
    )
  })
</script>

<svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
  <polyline points={points.join(' ')} />
  <path d="M{points.at(-1) ?? '0,0'}h0" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke: currentcolor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  polyline,
  path {
    stroke-width: 0.08rem;
    vector-effect: non-scaling-stroke;
  }

  path {
    stroke: var(--tone);
    stroke-width: 0.3rem;
  }
</style>
