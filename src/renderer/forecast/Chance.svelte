<script lang="ts">
  import { percent } from './figures'

  const { of: chance, danger = true }: { of: number; danger?: boolean } = $props()
</script>

<span class={{ none: chance === 0, likely: danger && chance >= 0.25 }}>{percent(chance)}</span>

<style>
  span {
    color: var(--ink);
  }

  .none {
    color: var(--ink-faint);
  }

  .likely {
    color: var(--bad);
    font-weight: 700;
  }
</style>
