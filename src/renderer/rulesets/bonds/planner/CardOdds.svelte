<script lang="ts">
  import type { BondsOdds } from '../../../../shared/rulesets/bonds/views'
  import SanityOddsLine from '../../../forecast/SanityOddsLine.svelte'
  import { shown } from './odds'

  const { odds }: { odds: BondsOdds } = $props()
</script>

<SanityOddsLine odds={shown(odds)} />
