<script lang="ts">
  import InForce from '../../../reference/InForce.svelte'
</script>

<p>
  When Sanity falls to 0 or less, it goes on falling. One round later the character loses a point, and another
  every round after that. Fresh horrors take their own toll without changing the rhythm. The points that slip
  away bring no shock, and do not go on the tally.
</p>
<p>
  Someone must act. A healer can <b>stabilise</b> the character, which brings them to 0 and holds them there, and
  any point regained stops the slide as well. Either lasts only until Sanity next falls. Mind blank does not stop
  it, but puts it off.
</p>

<h3>Permanent insanity</h3>
<p>
  At the point of no return the fall ends, and Sanity stays at that very score. The character is <b>
    permanently insane
  </b> and passes to the GM, who may give the madness one of the forms of indefinite insanity.
</p>
<p>
  They may rave, or seem no different from anyone else. Where dark gods or forbidden lore did it, they are
  rotten within and hungry for more, and the worst cultists began this way; another cause need not corrupt
  them. Nor need they be locked up. Kept from whatever recalls the horror, they may live a small and quiet
  life, which the slightest reminder can wreck in a moment.
</p>
<InForce name="permanentAt" />
<p>
  Episodes already under way run their course, and losses held back by mind blank are forgotten. Levels,
  awards, care, therapy and finished quests can no longer help, nor can any spell but the few that lift or
  mask it. Wisdom and gauges go on changing as before.
</p>
<InForce name="permanentCures" />
