<script lang="ts">
  import type { News } from '../../shared/players'
  import { fitted } from './fit'

  const { news }: { news: News } = $props()
  const columns = $derived(Math.min(4, Math.ceil(Math.sqrt(news.lines.length / 3)) || 1))
</script>

<div class="room" {@attach fitted(news)}>
  <div class="content">
    {#if news.cause}<p class="cause"><bdi>{news.cause}</bdi></p>{/if}
    <div class={['lines', { several: columns > 1 }]} style:--columns={columns}>
      {#each news.lines as { name, text, tone }, place (place)}
        <p class={tone}><bdi>{name}</bdi>{text.slice(name.length)}</p>
      {/each}
    </div>
  </div>
</div>

<style>
  .room {
    display: grid;
    align-content: safe center;
    height: 100%;
    overflow: hidden;
    animation: appear 0.6s;
    contain: strict;
  }

  .content {
    padding-block: 0.1em;
    font-family: var(--font-book);
    font-size: calc(var(--fit, 1) * min(6cqh, 4cqw));
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .lines {
    display: grid;
    grid-template-columns: repeat(var(--columns), auto);
    justify-content: center;
    gap: 0 1.5em;
  }

  .several {
    text-align: start;
  }

  .cause {
    color: var(--accent);
    font-family: var(--font-display);
    font-size: 1.15em;
  }

  .lines bdi {
    font-weight: 700;
  }

  .good bdi {
    color: var(--good);
  }

  .grave {
    color: var(--grave);
  }

  @keyframes appear {
    from {
      translate: 0 1cqh;
    }
  }
</style>
