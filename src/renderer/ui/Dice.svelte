<script lang="ts">
  import type { RollView } from '../../shared/views'
  import { modifier, signed } from '../../shared/words'

  const { roll }: { roll: RollView } = $props()

  const SOURCES = { app: '', table: ', rolled at the table', gm: ', set by the GM' }
  const FUDGE_FACES = ['−', '\u00a0', '+']

  const fudge = $derived(roll.dice.endsWith('dF'))
  const faces = $derived(roll.faces && roll.faces.length > 1 ? roll.faces : [])
  const value = $derived(
    typeof roll.value === 'string' ? roll.value : (fudge && roll.value !== 0 ? modifier : signed)(roll.value),
  )
  const detail = $derived(`${roll.dice}${faces.length ? ` (${faces.map(signed).join(', ')})` : ''}`)
</script>

<span class="roll" title="{roll.label}: {detail}{SOURCES[roll.by]}">
  {roll.label}
  {#if fudge}
    <span aria-hidden="true">
      {#each faces as face, index (index)}<span class="die fudge">{FUDGE_FACES[face + 1]}</span>{/each}
    </span>
  {/if}
  <span class={['value', roll.by, { die: !fudge || !faces.length }]}>{value}</span>
</span>

<style>
  .roll {
    color: var(--ink-faint);
    font-family: var(--font-ui);
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  .value,
  .die {
    color: var(--ink);
    font-weight: 700;
  }

  .die {
    display: inline-block;
    min-width: 1.15rem;
    height: 1.15rem;
    padding: 0 0.2em;
    border: 1px solid var(--rule-strong);
    border-radius: 0.25rem;
    background: var(--raised);
    line-height: 1.05rem;
    text-align: center;
  }

  .fudge {
    margin-right: 0.125rem;
    vertical-align: -0.0625rem;
    font-size: var(--text-m);
  }

  .gm {
    border-style: dashed;
    border-color: var(--accent);
  }
</style>
