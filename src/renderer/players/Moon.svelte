<script lang="ts">
  import type { Band } from '../../shared/players'

  const { band }: { band: Band } = $props()

  /** The lit part wanes with the band, and says nothing that its word does not. */
  const LIT: Record<Band, string> = {
    steady: 'M0-9A9 9 0 0 0 0 9A9 9 0 0 0 0-9',
    uneasy: 'M0-9A9 9 0 0 0 0 9A4.5 9 0 0 0 0-9',
    frayed: 'M0-9A9 9 0 0 0 0 9Z',
    breaking: 'M0-9A9 9 0 0 0 0 9A4.5 9 0 0 1 0-9',
    slipping: 'M0-9A9 9 0 0 0 0 9A7 9 0 0 1 0-9',
    lost: '',
  }
</script>

<svg viewBox="-10 -10 20 20" aria-hidden="true">
  <circle r="9" fill="none" stroke="currentcolor" />
  <path d={LIT[band]} fill="currentcolor" />
</svg>

<style>
  svg {
    width: 0.72em;
    height: 0.72em;
    margin-right: 0.12em;
    vertical-align: -0.04em;
  }
</style>
