<script lang="ts">
  import { makeDates } from '../../shared/archive'
  import type { WhisperView } from '../../shared/whispers'
  import { askOrComplain } from '../state'
  import Button from '../ui/Button.svelte'
  import { pictureOf } from './portraits'
  import { takeBack } from './sharing'

  const { whispers }: { whispers: WhisperView[] } = $props()

  async function markRead({ id, to }: WhisperView): Promise<void> {
    for (const { who } of to) await askOrComplain('players.markRead', { id, who })
  }
</script>

<ol aria-label="Whispers">
  {#each whispers as whisper (whisper.id)}
    {const { id, text, picture, to, session, at, takenBack } = $derived(whisper)}
    <li>
      {#if picture}<img src={pictureOf(picture)} alt="What was shown" />{/if}
      <div class="words">
        <p class={['line', { takenBack }]}>{text}</p>
        <p class="muted">
          {#each to as { who, name, read } (who)}<bdi>{name}</bdi> ({read ? 'read' : 'unread'}) ·&#32;{/each}
          {session > 0 ? `Session ${session}` : makeDates(at)}{takenBack ? ' · taken back' : ''}
        </p>
      </div>
      {#if !takenBack}
        {#if to.some(({ read }) => !read)}
          <Button
            small
            variant="quiet"
            title="Once you have handed it over"
            onclick={() => markRead(whisper)}
          >
            Mark read
          </Button>
        {/if}
        <Button small variant="quiet" onclick={() => takeBack(id)}>Take back</Button>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) 0;
    border-top: 1px solid var(--rule);
  }

  img {
    width: 3.5rem;
    height: 3.5rem;
    border-radius: var(--radius);
    object-fit: cover;
  }

  .words {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .line {
    font-family: var(--font-book);
  }

  .takenBack {
    text-decoration: line-through;
  }

  .muted {
    font-size: var(--text-s);
  }
</style>
