<script lang="ts">
  import type { DisplayView } from '../../shared/players'
  import { newsHeight, seating } from './layout'
  import Notice from './Notice.svelte'
  import Tile from './Tile.svelte'
  import LatestNews from './News.svelte'

  interface Props {
    /** Null is the curtain. */
    view: DisplayView | null
    picture: (hash: string) => string | undefined
  }

  const { view, picture }: Props = $props()

  let room = $state<DOMRectReadOnly>()
  const characters = $derived(view?.characters ?? [])
  const news = $derived(view?.news)
  const notice = $derived(view?.notice)
  const seats = $derived(room && characters.length > 0 && seating(characters, room.width, room.height))
</script>

<div class="stage" data-theme="dark">
  {#if characters.length > 0 || notice}
    <div class="view">
      {#if notice}<Notice
          text={notice.text}
          picture={notice.picture ? picture(notice.picture) : undefined}
        />{/if}
      {#if !notice?.picture}
        <ul class={{ upright: seats && seats.upright }} bind:contentRect={room}>
          {#if seats}
            {#each characters as character, place (place)}
              <li
                style:width="{100 / seats.columns}%"
                style:height="{100 / seats.rows}%"
                style:max-height="{seats.tallest}em"
                style:font-size="{seats.em}px"
              >
                <Tile
                  {character}
                  picture={character.portrait ? picture(character.portrait) : undefined}
                  {seats}
                />
              </li>
            {/each}
          {/if}
        </ul>
        <div class="rule"></div>
        <div style:height="{newsHeight(news)}cqh" role="status">
          {#if news}{#key JSON.stringify(news)}<LatestNews {news} />{/key}{/if}
        </div>
      {/if}
    </div>
  {:else}
    <div class="curtain"><div class="rule"></div></div>
  {/if}
</div>

<style>
  .stage {
    height: 100%;
    overflow: hidden;
    background: radial-gradient(at 50% 35%, var(--page) 30%, var(--sunken));
    color: var(--ink);
    container-type: size;
    user-select: none;
  }

  .view {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: 2cqh 2cqw 1.5cqh;
  }

  ul {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    place-content: center;
    margin: 0;
    padding: 0;
    list-style: none;
    contain: size;
  }

  li {
    max-width: 14em;
    padding: 0.14em;
  }

  .upright li {
    max-width: 8.5em;
  }

  .rule {
    display: flex;
    align-items: center;
    justify-content: center;
    height: 3cqh;
    background: linear-gradient(90deg, transparent, var(--rule-strong), transparent) center / 80% 0.15cqh
      no-repeat;

    &::before {
      width: 1.2cqh;
      height: 1.2cqh;
      border: 0.15cqh solid var(--accent);
      background: var(--page);
      box-shadow: 0 0 0 0.6cqh var(--page);
      rotate: 45deg;
      content: '';
    }
  }

  .curtain {
    display: grid;
    align-content: center;
    height: 100%;
    padding: 0 35cqw;
    background: var(--sunken);
  }
</style>
