<script lang="ts">
  import { untrack } from 'svelte'
  import type { Card } from '../../shared/views'
  import { ask, cardOf, table, tryAct } from '../state'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import SheetFields, { type Entered } from './SheetFields.svelte'

  const { card, close }: { card: Card; close: () => void } = $props()
  const { id: who, name, player, level, healRanks, healBonus, substitute, notes, mind } = untrack(() => card)

  let sheet = $state<Entered>({
    name,
    player,
    level,
    healRanks,
    healBonus,
    notes,
    substitute: substitute ?? undefined,
    wisdom: mind?.wisdom.base,
    sanity: mind?.sanity,
  })

  async function onsave(key: keyof Entered): Promise<unknown> {
    // Null clears the substitute ability. For any other score it brings the refusal that names its range.
    const change = { [key]: sheet[key] ?? null }
    if (key === 'notes') return ask('play.annotate', { about: 'character', id: who, ...change })
    if (key !== 'wisdom' && key !== 'sanity') return tryAct({ type: 'edit', who, changes: change })
    const result = await tryAct({ type: 'correct', who, ...change })
    if (result.ok) sheet.sanity = cardOf(who)?.mind?.sanity
    return result
  }
</script>

<Dialog title="Edit {name}" description="Each field is saved as you leave it.">
  <SheetFields
    minded={!!mind || table().system !== 'fudge'}
    wisdomHint="A correction, not drain."
    {onsave}
    bind:sheet
  />
  {#snippet footer()}<Button variant="primary" onclick={() => close()}>Done</Button>{/snippet}
</Dialog>
