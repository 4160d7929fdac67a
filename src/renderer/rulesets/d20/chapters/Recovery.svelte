<script lang="ts">
  import { CARE_DC, RANKS_NEEDED, THERAPY_DC, THERAPY_LIMITS } from '../../../../shared/rulesets/d20/healing'
  import InForce from '../../../reference/InForce.svelte'
</script>

<p>
  Rest alone mends nothing. Short of magic, Sanity returns in three ways, each with a ceiling. Someone already
  above a ceiling gains nothing by it, and loses nothing.
</p>
<dl>
  <dt>A new level</dt>
  <dd>gives the modifier of base Wisdom, and always at least 1 point, up to the maximum.</dd>
  <dt>A story award</dt>
  <dd>gives whatever the GM thinks has been earned, in points or dice, up to the maximum.</dd>
  <dt>Therapy</dt>
  <dd>gives a point a day at best, up to starting Sanity or the maximum, whichever is lower.</dd>
</dl>

<h3>Healers</h3>
<p>
  Anyone with {RANKS_NEEDED} ranks in Heal can help, whether of the party or not. They roll d20 and add their whole
  Heal bonus. Nobody can be their own patient.
</p>
<InForce name="careNeedsRanks" />

<h3>Immediate care</h3>
<p>
  A healer spends a full round and rolls against <b>DC {CARE_DC}</b>, where a 1 or a 20 is a number like any
  other. Success does one of two things: it ends a temporary episode, or it brings someone who is sliding or
  below 0 to a stable 0. After a failure they may try again.
</p>

<h3>Downtime</h3>
<p>
  Therapy needs quiet days. Each therapist leads one group of up to {THERAPY_LIMITS.patients} patients, and each
  patient has one therapist. It cannot begin while anyone is sliding, with a patient who is permanently insane,
  or under a therapist who is indefinitely or permanently so. At the end of every 24 hours, each therapist who is
  fit to work sees their group:
</p>
<ol>
  <li>
    Patients who have reached their ceiling, or are past help, are excused. If that is everyone, the therapist
    has the day off.
  </li>
  <li>The work takes 1d4 hours for the first patient, and one more for each of the others.</li>
  <li>
    The therapist rolls for each patient against <b>DC {THERAPY_DC}</b>, and a success restores 1 point.
  </li>
  <li>
    A natural 1 is a <b>relapse</b>, however skilled the therapist, and costs 1 point. It brings no shock and
    stays off the tally.
  </li>
</ol>
<p>
  A slide ends downtime. If a relapse began it, that day’s work is finished first; if it began during the day,
  nobody is treated that day.
</p>
