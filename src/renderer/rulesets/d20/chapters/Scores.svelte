<script lang="ts">
  import InForce from '../../../reference/InForce.svelte'
</script>

<p>
  Sanity is what a mind can still bear, counted from 99 down to somewhere below nothing. All of it is reckoned
  from Wisdom, and Wisdom is read in three ways.
</p>
<dl>
  <dt>Base Wisdom</dt>
  <dd>is the score on the character’s sheet.</dd>
  <dt>Lasting Wisdom</dt>
  <dd>is what drain has left of it.</dd>
  <dt>Present Wisdom</dt>
  <dd>
    is lasting Wisdom, less damage and plus any boost from an item or a spell. Neither lasting nor present
    Wisdom goes below 0.
  </dd>
</dl>

<h3>What follows from Wisdom</h3>
<dl>
  <dt>Starting Sanity</dt>
  <dd>is five times base Wisdom on the day the character is made, up to 99. It stays the same for life.</dd>
  <dt>Maximum Sanity</dt>
  <dd>is five times lasting Wisdom, up to 99, less any cuts that the GM has made. It is never negative.</dd>
  <dt>Current Sanity</dt>
  <dd>
    is the large number on the card. It opens at starting Sanity unless the GM says otherwise, cannot pass the
    maximum, and can sink below 0.
  </dd>
  <dt>The shock threshold</dt>
  <dd>
    is half of present Wisdom, rounded down but never under 1. A loss of that size may bring on an episode.
  </dd>
  <dt>The point of no return</dt>
  <dd>lies as far below 0 as lasting Wisdom is above it, and at −1 at the highest.</dd>
</dl>
<InForce name="shockRounding" />
<InForce name="permanentAt" />

<h3>When the maximum moves</h3>
<p>
  Drain, a lower base or a cut pulls the maximum down, and current Sanity drops by the same number of points.
  From Wisdom 14 to 13 that is 5. From 20 to 19 it is only 4, since the maximum was 99, and from 22 to 20 it
  is none.
</p>
<p>
  Such a drop is no horror: it brings no shock, stays off the hour’s tally, and passes straight through mind
  blank. It can still start the slide, or carry someone to the point of no return. A maximum that rises gives
  nothing back, and damage and boosts touch only the shock threshold.
</p>

<h3>The last word</h3>
<p>
  No rule here outranks the GM, who may change any roll, halve or set a loss, choose a result, veto, impose,
  shorten or end an insanity, and correct any score. A correction mends a slip of the keys and sets off no
  rule. All of it goes in the log, and all of it can be undone.
</p>
