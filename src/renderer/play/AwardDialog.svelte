<script lang="ts">
  import { untrack } from 'svelte'
  import type { Award } from '../../shared/award'
  import type { CommandInput } from '../../shared/commands'
  import type { Card } from '../../shared/views'
  import CharacterPicker from '../ui/CharacterPicker.svelte'
  import CommandDialog from '../ui/CommandDialog.svelte'
  import { parseNumber } from '../ui/field'
  import TextField from '../ui/TextField.svelte'

  interface Props {
    title?: string
    description?: string
    /** The points or dice that the form opens with. */
    usual?: string
    /** Whom it can be for, and who is ticked at first. */
    cards: Card[]
    ticked: string[]
    commandOf: (award: Award) => CommandInput
  }

  const { title = 'Story award', description, usual = '1', cards, ticked, commandOf }: Props = $props()

  let who = $state(untrack(() => ticked))
  let typed = $state(untrack(() => usual))
  let cause = $state('')
  const number = $derived(parseNumber(typed) ?? NaN)
  const points = $derived(Number.isNaN(number) ? typed : number)
</script>

<CommandDialog {title} {description} action="Award" command={commandOf({ who, points, cause })}>
  <div class="fields">
    <TextField label="Points or dice" field="points" placeholder="3, or 1d6" bind:value={typed} />
    <TextField label="Earned by" field="cause" placeholder="Optional" bind:value={cause} />
  </div>
  <CharacterPicker label="For" field="who" {cards} bind:value={who} />
</CommandDialog>
