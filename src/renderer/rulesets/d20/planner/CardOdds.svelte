<script lang="ts">
  import type { D20Odds } from '../../../../shared/rulesets/d20/odds'
  import SanityOddsLine from '../../../forecast/SanityOddsLine.svelte'
  import { shown } from './odds'

  const { odds }: { odds: D20Odds } = $props()
  const notes = $derived([
    ...(odds.blanked ? ['mind blank left out'] : []),
    ...(odds.habituation ? ['habituation so far'] : []),
  ])
</script>

<SanityOddsLine odds={shown(odds)} {notes} />
