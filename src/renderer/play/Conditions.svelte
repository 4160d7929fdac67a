<script lang="ts">
  import type { ConditionView } from '../../shared/conditions'
  import type { Card } from '../../shared/views'
  import { capital } from '../../shared/words'
  import { annotate } from '../state'
  import { rulesets } from '../state/rulesets'
  import Reveal from '../ui/Reveal.svelte'
  import { describe } from './wording'

  const { card, conditions }: { card: Card; conditions: ConditionView[] } = $props()

  const editorOf = (condition: ConditionView): (() => unknown) | undefined =>
    rulesets()
      .map(({ play }) => play.conditionEditor?.(card, condition))
      .find(Boolean)
</script>

<ul class={{ crowded: conditions.length > 2 }}>
  {#each conditions as condition, place (condition.id)}
    {const { id, name, kind, meaning, words, severity, ends, aside, revealed, dormant } = $derived(condition)}
    {const edit = $derived(editorOf(condition))}
    {const timing = $derived([ends, aside].filter(Boolean).join(', '))}
    {const explained = $derived(
      conditions.slice(0, place).some((other) => other.name === name && other.meaning === meaning),
    )}
    <li class={severity}>
      <button
        type="button"
        class="name"
        title="{kind ? `${capital(kind)}. ` : ''}Say what it is"
        onclick={() => describe(card.id, condition)}
      >
        {name}
      </button>
      {#if edit}
        <button type="button" class="left" title="Shorten, change or end it" onclick={edit}>{timing}</button>
      {:else}
        <span class="left">{timing}</span>
      {/if}
      {#if revealed !== null}
        <Reveal
          {revealed}
          what={name}
          onchange={(revealed) => annotate({ about: 'insanity', id, revealed })}
        />
      {/if}
      {#each rulesets() as { id, play } (id)}<play.ConditionTools {card} {condition} />{/each}
      {#if !explained || words || dormant}<p>
          {#if dormant}<b>{dormant.text}.</b>{/if}
          {#if name !== condition.standardName}{condition.standardName}.{/if}
          {meaning}
          {#if words}<i>{words}</i>{/if}
        </p>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    gap: 0 0.375rem;
    min-height: 1.5rem;
    line-height: 1.1;
  }

  .name {
    flex: 1 1 min-content;
    min-width: 0;
    color: inherit;
    text-align: start;
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  .temporary {
    color: var(--bad);
  }

  .indefinite,
  .permanent {
    color: var(--grave);
  }

  .left {
    color: var(--ink-soft);
    font-size: var(--text-s);
    white-space: nowrap;
  }

  p {
    display: -webkit-box;
    flex-basis: 100%;
    overflow: hidden;
    color: var(--ink-soft);
    font-size: var(--text-s);
    line-height: 1.2;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }

  .crowded p {
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  button {
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;

    &:hover {
      text-decoration: underline;
    }
  }
</style>
