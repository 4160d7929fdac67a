<script lang="ts">
  import type { SanityForecast } from '../../../../shared/api/forecast'
  import type { D20Odds } from '../../../../shared/rulesets/d20/odds'
  import { list } from '../../../../shared/words'
  import type { SceneLabel } from '../../../forecast/charts'
  import SanityOutlook from '../../../forecast/SanityOutlook.svelte'
  import { nameOf } from '../../../state'
  import { shown } from './odds'

  const { odds, scenes }: { odds: SanityForecast<D20Odds>; scenes: SceneLabel[] } = $props()
  const { characters, anyBreaks } = $derived(odds)
  const blanked = $derived(characters.filter((one) => one.blanked).map(({ who }) => nameOf(who)))
  const breaking = $derived(
    'To break is to go indefinitely insane, or to fall to 0 or less.' +
      (characters.some(({ already }) => already) ? ' Only what this plan would add is counted.' : ''),
  )
</script>

<SanityOutlook characters={characters.map(shown)} {anyBreaks} {scenes} {breaking}>
  A scene’s losses share an hour, and scenes are more than an hour apart. Nobody recovers on the way, and the
  slide is left out.
  {#if characters.some(({ habituation }) => habituation)}Habituation counts only as far as it has already
    accrued.{/if}
  {#if blanked.length > 0}The mind blank on {list(blanked)} is left out.{/if}
</SanityOutlook>
