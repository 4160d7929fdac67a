<script lang="ts">
  import InForce from '../../../reference/InForce.svelte'
</script>

<p>
  Roll d%: at or under Sanity passes. A loss of 1/1d6 costs 1 on a pass and 1d6 on a failure, and one with no
  slash has no check. A failure also brings a moment’s involuntary act. Someone in a bout is skipped.
</p>
<p>100 is a <b>fumble</b>, as is 96 to 99 when Sanity is under 50. It costs the most that a failure could.</p>
<p>
  A character <b>gets used to</b> a kind of creature: it takes no more in all than the most that one sight of it
  can cost.
</p>
<InForce name="percentile/habituation" />
<p>
  Two house rules then halve the points, rounding down: being <b>hardened</b>, and paying twice the points in
  <b>Luck</b>.
</p>
<InForce name="percentile/hardening" />
<InForce name="percentile/luckHalves" />
