<script lang="ts">
  import { parseRoll } from '../../shared/parse-roll'
  import type { SeatAsk } from '../../shared/seats'
  import { signed } from '../../shared/words'
  import { line } from './line.svelte'
  import { rest, taps } from './taps.svelte'

  const { ask, name }: { ask: SeatAsk; name: string | undefined } = $props()
  const { id, label, dice, least, most, reading, options } = $derived(ask)
  const totals = $derived(most - least + 1)

  /** Up to this many totals each get a button, which beats a keyboard. */
  const MOST_BUTTONS = 12
  const BUTTONS_IN_A_ROW = 6

  const heading = $props.id()
  let typed = $derived((void id, ''))
  let mistake = $derived((void id, ''))

  function answer(value: number | null): void {
    rest()
    line.answer(id, value)
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault()
    const value = parseRoll(typed, dice) ?? NaN
    if (value >= least && value <= most) answer(value)
    else mistake = `Type what the dice show, from ${signed(least)} to ${signed(most)}.`
  }
</script>

<fieldset class="stack" aria-labelledby={heading} disabled={taps.resting || line.answers.has(id)}>
  <!-- No legend: WebKit leaves a gap for one until the first touch, which then misses. -->
  <h2 id={heading}>
    {#if name}<bdi>{name}</bdi>:{/if}
    {label}
  </h2>
  {#if reading}<p class="muted">{reading}</p>{/if}
  {#if options}
    {#each options as option (option.value)}
      <button class="button" onclick={() => answer(option.value)}><bdi>{option.label}</bdi></button>
    {/each}
    <button class="button main" onclick={() => answer(null)}>No</button>
  {:else}
    {#if totals <= MOST_BUTTONS}
      <div
        class="totals"
        style:--columns={Math.ceil(totals / Math.ceil(totals / BUTTONS_IN_A_ROW))}
        role="group"
        aria-label="What your dice show"
      >
        <p class="muted">What your dice show</p>
        {#each { length: totals }, place (place)}
          <button class="button" onclick={() => answer(least + place)}>{signed(least + place)}</button>
        {/each}
      </div>
    {:else}
      <form {onsubmit}>
        <input
          class="input"
          aria-label="What your dice show"
          placeholder="What your dice show"
          inputmode={least < 0 ? 'text' : 'numeric'}
          enterkeyhint="send"
          autocomplete="off"
          bind:value={typed}
        />
        <button class="button">Send</button>
      </form>
    {/if}
    <button class="button main" onclick={() => answer(null)}>Roll {dice === '1d100' ? 'd%' : dice}</button>
  {/if}
  {#if mistake || line.problem}<p class="problem" role="alert">{mistake || line.problem}</p>{/if}
</fieldset>

<style>
  h2 {
    font-size: var(--text-l);
  }

  form {
    display: flex;
    gap: var(--space-2);
  }

  .totals {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: var(--space-1);

    p {
      grid-column: 1 / -1;
      font-size: var(--text-s);
    }

    button {
      min-width: 0;
      padding: 0;
    }
  }
</style>
