<script lang="ts">
  import type { ConditionView } from '../../shared/conditions'
  import type { Card } from '../../shared/views'
  import { capital } from '../../shared/words'
  import { annotate } from '../state'
  import { rulesets } from '../state/rulesets'
  import Reveal from '../ui/Reveal.svelte'
  import RuleLink from '../ui/RuleLink.svelte'

  const { card, conditions }: { card: Card; conditions: ConditionView[] } = $props()

  const editorOf = (condition: ConditionView): (() => unknown) | undefined =>
    rulesets()
      .map(({ play }) => play.conditionEditor?.(card, condition))
      .find(Boolean)
</script>

<ul>
  {#each conditions as condition (condition.id)}
    {const { id, name, kind, meaning, topic, severity, ends, aside, revealed } = $derived(condition)}
    {const edit = $derived(editorOf(condition))}
    {const timing = $derived([ends, aside].filter(Boolean).join(', '))}
    <li class={severity}>
      <span class="name">
        <RuleLink {topic} title={kind ? `${capital(kind)}. ${meaning}` : meaning}>{name}</RuleLink>
      </span>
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
    gap: 0.375rem;
    min-height: 1.5rem;
    line-height: 1.1;
  }

  .name {
    flex: 1;
    min-width: 0;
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

  button {
    height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;

    &:hover {
      text-decoration: underline;
    }
  }
</style>
