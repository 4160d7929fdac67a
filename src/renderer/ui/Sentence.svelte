<script lang="ts">
  import type { Line } from '../../shared/views'

  const { line }: { line: Line } = $props()
  const name = $derived(line.text.startsWith(line.name) ? line.name : '')
  const rest = $derived(line.text.slice(name.length).replaceAll(' → ', '\u00a0→\u00a0'))
</script>

<p class={line.tone}><bdi>{name}</bdi>{rest}</p>

<style>
  p {
    font-family: var(--font-book);
    line-height: 1.25;
    text-wrap: pretty;
  }

  bdi {
    font-weight: 700;
  }

  .good bdi {
    color: var(--good);
  }

  .grave {
    color: var(--grave);
  }
</style>
