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

<h3>What it is like</h3>
<p>
  It takes over the whole of a life. The sufferer may still wander about, find a doorway to sleep in and beg a
  meal, but their mind has turned inwards: they cannot hold a conversation, work with friends or look after
  anyone, themselves included. The signs need not show at once, which gives the GM time to think of a form
  that fits the cause.
</p>
<p>
  Some forms let a character blunder on to the end of the adventure, as a danger to everyone near. Most should
  leave play until it passes; a stand-in can be anyone from a bystander to the party’s equal, or the next
  adventure can simply wait. Points and madness go separate ways, so a low score can be sane and a high one
  mad. Afterwards they are their own master again, but changed: someone who had night terrors may dread sleep
  for the rest of their days.
</p>

<h3>Handle with care</h3>
<p>
  This takes a character out of play for a long while, so the players are told nothing until the GM reveals
  it. The GM may veto it, or pick the form, which is best done with the player; and the character can be
  benched while a stand-in takes their seat. Any result that a group would rather not meet, here or among the
  episodes, can be veiled in Settings, and is then rolled again.
</p>
<EffectTable name="disorder" caption="Forms of insanity" />
