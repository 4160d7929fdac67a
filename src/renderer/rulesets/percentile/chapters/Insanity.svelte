<script lang="ts">
  import { BOUT_TABLE, SUMMARY_TABLE } from '../../../../shared/rulesets/percentile/bouts'
  import EffectTable from '../../../reference/EffectTable.svelte'
  import InForce from '../../../reference/InForce.svelte'
</script>

<p>
  Losing a fifth of the day’s first Sanity within that day, rounded down and at least 1, brings <b>
    indefinite insanity
  </b> and a bout. It replaces a temporary one, has no timer, and nothing is tallied while it lasts.
</p>
<InForce name="percentile/fifthRounding" />
<p>
  Short of that, any loss brings the insane another bout. Anyone else who loses 5 at once makes an <b>
    idea roll
  </b>. Over INT they repress the memory. At or under it they understand: <b>temporary insanity</b> for 1d10 hours,
  and a bout.
</p>
<p>
  A <b>bout of madness</b> lasts 1d10 rounds, or 1d10 hours if the GM tells it in summary. It can outlast its
  insanity, and lets the GM rewrite a line of the backstory. A <b>phobia</b> or <b>mania</b> that it leaves gives
  a penalty die on other rolls, but only during an insanity.
</p>
<p>When a Mythos loss begins an insanity, Mythos rises: by 5 the first time, and by 1 afterwards.</p>
<EffectTable name={BOUT_TABLE} caption="Bouts of madness" />
<EffectTable name={SUMMARY_TABLE} caption="Bouts told in summary" />
