<script lang="ts">
  import type { SanityForecast } from '../../../../shared/api/forecast'
  import type { BondsOdds } from '../../../../shared/rulesets/bonds/views'
  import type { SceneLabel } from '../../../forecast/charts'
  import SanityOutlook from '../../../forecast/SanityOutlook.svelte'
  import { shown } from './odds'

  const { odds, scenes }: { odds: SanityForecast<BondsOdds>; scenes: SceneLabel[] } = $props()
</script>

<SanityOutlook
  characters={odds.characters.map(shown)}
  anyBreaks={odds.anyBreaks}
  {scenes}
  breaking="To break is to gain a disorder, or to fall to 0."
>
  Nobody projects, represses or sleeps, and Willpower, exhaustion and adaptation stay as they are now. A loss
  with no source counts as unnatural.
</SanityOutlook>
