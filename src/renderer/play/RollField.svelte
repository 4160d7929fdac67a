<script lang="ts">
  import { parseRoll } from '../../shared/parse-roll'
  import type { RollValue } from '../../shared/rolls'
  import type { RollRange } from '../../shared/views'
  import { modifier, signed } from '../../shared/words'
  import Button from '../ui/Button.svelte'
  import type { LabelProps } from '../ui/field'
  import Field from '../ui/Field.svelte'

  interface Props extends LabelProps {
    roll: RollRange & { dice: string; plus?: number }
    /** Null leaves the roll to the app. */
    value: RollValue | null
  }

  let { roll, value = $bindable(), ...labels }: Props = $props()

  const VERDICTS = { passed: 'Passed', failed: 'Failed' } as const
  let typed = $state(String(value ?? ''))
  let left = $state(false)

  const unreadable = $derived(
    typeof value === 'number' && !(value >= roll.least && value <= roll.most)
      ? `${roll.dice} rolls ${signed(roll.least)} to ${signed(roll.most)}, not ${typed.trim()}.`
      : '',
  )
  const reading = $derived(
    typeof value === 'number' && !unreadable && typed.trim() !== String(value)
      ? `Read as ${signed(value)}.`
      : undefined,
  )

  function read(text: string): void {
    const word = text.trim().toLowerCase()
    const verdict = (['passed', 'failed'] as const).find((name) => word && name.startsWith(word))
    typed = text
    left = false
    value = roll.verdict && verdict ? verdict : parseRoll(text, roll.dice)
  }
</script>

<Field {...labels} hint={reading ?? labels.hint} problem={left ? unreadable : undefined}>
  {#snippet children(control)}
    <div class="controls">
      <input
        class="input"
        autocomplete="off"
        data-dice
        placeholder={roll.dice === '1d100' ? 'd%' : roll.dice}
        bind:value={() => typed, read}
        onchange={() => (left = true)}
        {@attach (input) => input.setCustomValidity(unreadable)}
        {...control}
      />
      {#if roll.plus}
        <span class="sum" aria-live="polite">
          {modifier(roll.plus)}
          {#if typeof value === 'number' && !unreadable}= <b>{signed(value + roll.plus)}</b>{/if}
        </span>
      {/if}
      {#if roll.verdict}
        {#each Object.entries(VERDICTS) as [verdict, word] (verdict)}
          <Button
            variant="quiet"
            tabindex={-1}
            pressed={value === verdict}
            onclick={() => read(value === verdict ? '' : verdict)}
          >
            {word}
          </Button>
        {/each}
      {/if}
    </div>
  {/snippet}
</Field>

<style>
  .controls {
    display: flex;
    gap: var(--space-1);
  }

  .sum {
    align-self: center;
    white-space: nowrap;
  }

  input {
    flex: none;
    width: 5rem;
    font-weight: 700;

    &::placeholder {
      font-weight: 400;
    }
  }
</style>
