<script lang="ts">
  import type { SanityForecast } from '../../../../shared/api/forecast'
  import type { PercentileOdds } from '../../../../shared/rulesets/percentile/views'
  import type { SceneLabel } from '../../../forecast/charts'
  import SanityOutlook from '../../../forecast/SanityOutlook.svelte'
  import { shown } from './odds'

  const { odds, scenes }: { odds: SanityForecast<PercentileOdds>; scenes: SceneLabel[] } = $props()
</script>

<SanityOutlook
  characters={odds.characters.map(shown)}
  anyBreaks={odds.anyBreaks}
  {scenes}
  breaking="To break is to go indefinitely insane, or to fall to 0."
>
  Each scene is a day, the first being today, with a safe rest between. Each horror is met out of any bout.
  Nobody spends Luck, gains Mythos or grows harder, and a creature can take each time what it can take now.
</SanityOutlook>
