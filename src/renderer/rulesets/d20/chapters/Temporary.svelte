<script lang="ts">
  import { SHORT_UP_TO } from '../../../../shared/rulesets/d20/insanity'
  import EffectTable from '../../../reference/EffectTable.svelte'
  import InForce from '../../../reference/InForce.svelte'
</script>

<p>
  Too much at once overwhelms a mind. When a single loss reaches the shock threshold, the character makes a
  <b>shock check</b>: d% again, against the target as the loss has left it. No further points are at stake.
</p>
<p>
  On a success they hold together, though they may never clearly recall what they saw. On a failure an <b>
    episode
  </b>
  begins. Roll d% for its kind: up to {SHORT_UP_TO} it is <b>short</b>, and lasts 1d10 + 4 rounds; above that
  it is <b>long</b>, and lasts 1d10 × 10 hours. Then roll on its table to see what takes hold.
</p>
<InForce name="shockRounding" />
<InForce name="severeShockIsLong" />
<p>
  The sufferer has understood all that they saw, yet keeps wit enough to run or hide from danger, unless the
  effect itself prevents it. Describe it so that the player can act it out, and end it early if the story is
  better for that.
</p>
<p>
  A new episode does not replace an old one: each runs out in its own time, unless care or a spell cuts it
  short. Every insanity that ends leaves a <b>scar</b>, a note on the character that the GM may reword, keep
  or dismiss. Let it colour how they behave, though they are in charge of themselves again.
</p>
<EffectTable name="shortEffect" caption="Short episodes" />
<EffectTable name="longEffect" caption="Long episodes" />
