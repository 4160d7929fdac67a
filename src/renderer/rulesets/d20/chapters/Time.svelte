<script lang="ts">
  import { STANDARD_RULES } from '../../../../shared/house-rules'
  import { ROUND } from '../../../../shared/time'
  import InForce from '../../../reference/InForce.svelte'
</script>

<p>
  The game’s clock stands still until the GM moves it, by advancing it or by calling downtime. Checks, care
  and spells take none of its time. A round is {ROUND} seconds and a month is {STANDARD_RULES.daysPerMonth} days.
</p>
<InForce name="daysPerMonth" />
<p>
  Whatever lasts an hour is over on the hour, and where one thing ends just as another begins, the ending
  comes first. It makes no difference whether a week passes in one step or in a thousand: the same things
  happen, and each is logged at its own moment.
</p>

<h3>Keep it moving</h3>
<p>
  The tally forgets a loss only after an hour on this clock. If the clock is left alone, a whole evening’s
  horrors fall in one hour, and characters break who should not. Use <b>New scene</b> whenever the story moves on.
</p>
<p>
  While someone is sliding, every round counts. Before more than one passes, the GM is told who would be lost.
</p>
