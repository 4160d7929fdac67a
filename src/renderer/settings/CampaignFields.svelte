<script lang="ts">
  import type { AnnotationOf } from '../../shared/annotations'
  import { choiceOf, choicesFrom } from '../campaigns/choices'
  import WhichSanity from '../campaigns/WhichSanity.svelte'
  import { ask, table } from '../state'
  import { write } from '../state/ask.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import TextField from '../ui/TextField.svelte'

  const ROLLERS = [
    { value: 'app', label: 'The app' },
    { value: 'table', label: 'The players' },
  ] as const

  const { name, notes, chosenRulesets, dice } = $derived(table())
  const choices = $derived(choicesFrom(chosenRulesets))
  const save = (changes: Omit<AnnotationOf<'campaign'>, 'about'>): unknown =>
    ask('play.annotate', { about: 'campaign', ...changes })
</script>

<TextField label="Name" value={name} onsave={(name, over) => write({ about: 'campaign', name }, over)} />
<TextField
  label="Notes"
  rows={3}
  hint="Only you see these."
  value={notes}
  onsave={(notes, over) => write({ about: 'campaign', notes }, over)}
/>
<div class="row">
  <Segmented
    label="System"
    hint="Characters keep the scores and gauges that they have."
    options={choices.map(({ name }) => ({ value: name, label: name }))}
    value={choiceOf(chosenRulesets)?.name}
    onsave={(name) => save({ rulesets: choices.find((choice) => choice.name === name)?.rulesets })}
  />
  <WhichSanity chosen={chosenRulesets} choose={(rulesets) => save({ rulesets })} />
  <Segmented
    label="Who rolls"
    hint="When the players do, you are asked for each roll."
    options={ROLLERS}
    value={dice}
    onsave={(dice) => save({ dice })}
  />
</div>

<style>
  .row {
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-3) var(--space-6);
  }
</style>
