<script lang="ts">
  import type { News } from '../../shared/players'
  import Fitted from './Fitted.svelte'

  const { news }: { news: News } = $props()
  const columns = $derived(Math.min(4, Math.ceil(Math.sqrt(news.lines.length / 3)) || 1))
</script>

<div class="news">
  <Fitted content={news}>
    {#if news.cause}<p class="cause"><bdi>{news.cause}</bdi></p>{/if}
    <div class={['lines', { several: columns > 1 }]} style:--columns={columns}>
      {#each news.lines as { name, text, tone }, place (place)}
        <p class={tone}><bdi>{name}</bdi>{text.slice(name.length)}</p>
      {/each}
    </div>
  </Fitted>
</div>

<style>
  .news {
    height: 100%;
    font-family: var(--font-book);
    font-size: min(6cqh, 4cqw);
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
    animation: appear 0.6s;
  }

  .lines {
    width: fit-content;
    margin-inline: auto;
    columns: var(--columns);
    column-gap: 1.2em;
  }

  .several {
    line-height: 1.12;
    text-align: start;

    p {
      padding-left: 0.7em;
      text-indent: -0.7em;
      break-inside: avoid;
    }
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
