<script lang="ts">
  import { untrack } from 'svelte'
  import { keysOf } from '../../../shared/words'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import { cardOf } from './cards'

  const { who }: { who: string } = $props()

  const LABELS = {
    willpower: 'Willpower',
    sanity: 'Sanity',
    breakingPoint: 'Breaking point',
    pow: 'POW',
    cha: 'CHA',
    violence: 'Violence marks',
    helplessness: 'Helplessness marks',
  }
  const KEYS = keysOf(LABELS)
  const card = untrack(() => cardOf(who))
  const scores = $state(Object.fromEntries(KEYS.map((key) => [key, card?.agent?.[key]])))
  const changed = $derived(KEYS.filter((key) => scores[key] !== card?.agent?.[key]))
</script>

<CommandDialog
  title="{card?.name}’s scores"
  description="A change by hand sets off no rule. Three marks is adapted."
  action="Save"
  command={{
    type: 'bonds/scores',
    who,
    ...Object.fromEntries(changed.map((key) => [key, scores[key] ?? NaN])),
  }}
>
  <div class="fields">
    {#each KEYS as key (key)}<NumberField label={LABELS[key]} field={key} bind:value={scores[key]} />{/each}
  </div>
</CommandDialog>
