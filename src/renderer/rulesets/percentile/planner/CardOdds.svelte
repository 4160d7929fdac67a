<script lang="ts">
  import type { PercentileOdds } from '../../../../shared/rulesets/percentile/views'
  import SanityOddsLine from '../../../forecast/SanityOddsLine.svelte'
  import { cardOf, inBout } from '../cards'
  import { shown } from './odds'

  const { odds }: { odds: PercentileOdds } = $props()
  const card = $derived(cardOf(odds.who))
</script>

<SanityOddsLine odds={shown(odds)} notes={card && inBout(card) ? ['once the bout is over'] : []} />
