<script lang="ts">
  import Tonight from '../forecast/Tonight.svelte'
  import { party } from '../state'
  import { rulesets } from '../state/rulesets'
  import { shownBar } from './check-bars.svelte'
  import Log from './Log.svelte'
  import PartyTools from './PartyTools.svelte'
  import Roster from './Roster.svelte'

  const Bar = $derived(rulesets().find(({ id }) => id === shownBar())?.play.checkBar.Bar)
</script>

<div class="play">
  <div class="table">
    <PartyTools />
    <Bar />
    <div class="party">
      <Roster />
      {#if party().length > 0}<Tonight />{/if}
    </div>
  </div>
  <Log />
</div>

<style>
  .play {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(19rem, 29vw, 28rem);
    height: 100%;
  }

  .table,
  .party {
    display: flex;
    flex-direction: column;
  }

  .table {
    gap: 0.375rem;
    min-height: 0;
    padding: 0.375rem var(--space-3) 0;
  }

  .party {
    position: relative;
    flex: 1;
    gap: var(--space-1);
    margin-inline: calc(-1 * var(--space-3));
    padding: 0.125rem var(--space-3) var(--space-1);
    overflow-y: auto;
  }

  /* In a narrow window the log goes beneath the party, and each keeps its own scroll. */
  @media (width < 56rem) {
    .play {
      grid-template: minmax(0, 11fr) minmax(0, 9fr) / minmax(0, 1fr);
    }
  }

  @media (height < 30rem) {
    .play {
      height: 44rem;
    }
  }
</style>
