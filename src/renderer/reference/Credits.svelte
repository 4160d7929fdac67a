<script lang="ts">
  import { withSanity } from './edition'
</script>

<p>
  {#if withSanity()}
    The Sanity rules are adapted from the Sanity variant in <cite>Unearthed Arcana</cite>, which is Open Game
    Content.
  {/if}
  Record gauges come from the <cite>Creative Reckoning</cite> blog, and are made for <cite>Fudge</cite>, by
  Steffan O’Sullivan. The wording and the rulings are our own.
</p>

<style>
  p {
    padding-top: var(--space-3);
    border-top: 3px double var(--rule);
    color: var(--ink-faint);
    font-family: var(--font-book);
    font-size: var(--text-s);
  }
</style>
