<script lang="ts">
  import { makeDates } from '../../shared/archive'
  import type { WhisperView } from '../../shared/whispers'
  import { askOrComplain } from '../state'
  import Button from '../ui/Button.svelte'
  import type { MenuItem } from '../ui/menu'
  import Menu from '../ui/Menu.svelte'
  import { pictureOf } from './portraits'
  import { takeBack } from './sharing'

  const { whispers }: { whispers: WhisperView[] } = $props()

  /** Slips are handed over one at a time. */
  function unreadBy({ id, to }: WhisperView): MenuItem[] {
    return to
      .filter(({ read }) => !read)
      .map(({ who, name }) => ({
        label: `By ${name}`,
        run: () => askOrComplain('players.markRead', { id, who }),
      }))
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
        {const items = $derived(unreadBy(whisper))}
        {#if items.length > 1}
          <Menu small variant="quiet" label="Mark read" {items} />
        {:else if items[0]}
          <Button small variant="quiet" onclick={items[0].run}>Mark read</Button>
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
