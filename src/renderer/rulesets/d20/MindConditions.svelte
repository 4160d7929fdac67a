<script lang="ts">
  import { INSANITIES, isTemporary } from '../../../shared/rulesets/d20/insanity'
  import type { MindView } from '../../../shared/rulesets/d20/views'
  import { makeDuration } from '../../../shared/time'
  import { count } from '../../../shared/words'
  import CareButton from './CareButton.svelte'
  import InsanityDialog from './InsanityDialog.svelte'
  import { act, annotate, openDialog } from '../../state'
  import Button from '../../ui/Button.svelte'
  import Reveal from '../../ui/Reveal.svelte'
  import RuleLink from '../../ui/RuleLink.svelte'

  const { who, mind }: { who: string; mind: MindView } = $props()

  const oldestEpisode = $derived(mind.insanities.find(isTemporary))
</script>

{#snippet spell(name: string, seconds: number, aside = '')}
  <li>
    <span class="name"><RuleLink topic="spells">{name}</RuleLink></span>
    <span class="left">{makeDuration(seconds)}{aside}</span>
  </li>
{/snippet}

<ul>
  {#each mind.insanities as insanity (insanity.id)}
    {const { id, kind, name, meaning, topic, left, revealed } = $derived(insanity)}
    <li class={kind}>
      <span class="name"><RuleLink {topic} title="{INSANITIES[kind].name}. {meaning}">{name}</RuleLink></span>
      <button
        type="button"
        class="left"
        title="Shorten, change or end it"
        onclick={() => openDialog(InsanityDialog, { who, insanity: id })}
      >
        {left ?? 'the GM’s to play'}
      </button>
      {#if revealed !== null}
        <Reveal
          {revealed}
          what={name}
          onchange={(revealed) => annotate({ about: 'insanity', id, revealed })}
        />
      {:else if insanity === oldestEpisode}
        <CareButton small {who} {mind} aim="snap-out">Snap out</CareButton>
      {/if}
    </li>
  {/each}
  {#if mind.calmed !== null}{@render spell('Calmed', mind.calmed)}{/if}
  {#if mind.blanked !== null}{@render spell(
      'Mind blank',
      mind.blanked,
      mind.held > 0 ? `, ${mind.held} held` : '',
    )}{/if}
  {#each mind.quests as { name, points } (name)}
    <li>
      <span class="name">
        <RuleLink topic="spells" title="Atonement waits for this quest">{name}</RuleLink>
      </span>
      <span class="left">{count(points, 'point')}</span>
      <Button
        small
        label="Quest done: {name}"
        onclick={() => act({ type: 'finish-quest', who, quest: name })}
      >
        Quest done
      </Button>
    </li>
  {/each}
</ul>

<style>
  ul {
    margin: 0;
    padding: 0;
    list-style: none;

    &:not(:has(li)) {
      display: none;
    }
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

  .short,
  .long {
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
