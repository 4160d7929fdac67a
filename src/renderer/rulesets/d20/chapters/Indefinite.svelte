<script lang="ts">
  import EffectTable from '../../../reference/EffectTable.svelte'
  import InForce from '../../../reference/InForce.svelte'
</script>

<p>
  Small horrors add up. Each loss stays on a character’s <b>tally</b> for one hour of game time, and no gain or
  spell takes it off sooner. When a loss brings the tally to a fifth of the Sanity that they would have without
  it, the mind breaks. No check is allowed, and nothing is rounded: someone with 50 breaks at 10 points, and someone
  with 51 holds out until 11.
</p>
<InForce name="indefiniteWindow" />
<p>
  The tally then starts afresh, and the character is <b>indefinitely insane</b> for 1d6 months, in a form from the
  table. Neither therapy nor regained points will shorten it. It yields only to time, or to limited wish, wish or
  miracle.
</p>
<InForce name="daysPerMonth" />

<h3>Handle with care</h3>
<p>
  This takes a character out of play for a long while, so the players are told nothing until the GM reveals
  it. The GM may veto it, or pick the form, which is best done with the player; and the character can be
  benched while a stand-in takes their seat. Any result that a group would rather not meet, here or among the
  episodes, can be veiled in Settings, and is then rolled again.
</p>
<EffectTable name="disorder" caption="Forms of insanity" />
