<script lang="ts">
  import { untrack } from 'svelte'
  import type { Card } from '../../shared/views'
  import { cardOf, table, tryAct } from '../state'
  import { write } from '../state/ask.svelte'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import SheetFields, { type Entered } from './SheetFields.svelte'

  const { card, close }: { card: Card; close: () => void } = $props()
  const opened = untrack(() => card)
  const who = opened.id

  let sheet = $state(sheetOf(opened))
  let stored = sheetOf(opened)

  // Whatever changes in main is shown, and the other fields keep what is being typed.
  $effect(() => {
    const now = sheetOf(cardOf(who) ?? opened)
    for (const key of Object.keys(now) as (keyof Entered)[])
      if (now[key] !== stored[key]) Object.assign(sheet, { [key]: now[key] })
    stored = now
  })

  function sheetOf({ name, player, level, healRanks, healBonus, substitute, notes, mind }: Card): Entered {
    const scores = { wisdom: mind?.wisdom.base, sanity: mind?.sanity, substitute: substitute ?? undefined }
    return { name, player, level, healRanks, healBonus, notes, ...scores }
  }

  function onsave(key: keyof Entered, value: unknown, over: string[] = []): Promise<unknown> {
    // Null clears the substitute ability. For any other score it brings the refusal that names its range.
    const change = { [key]: value ?? null }
    if (key === 'notes') return write({ about: 'character', id: who, ...change }, over)
    if (key === 'wisdom' || key === 'sanity') return tryAct({ type: 'correct', who, ...change })
    return tryAct({ type: 'edit', who, changes: change })
  }
</script>

<Dialog title="Edit {opened.name}" description="Changes are saved as you make them.">
  <SheetFields
    minded={!!opened.mind || table().system !== 'fudge'}
    wisdomHint="A correction, not drain."
    {onsave}
    bind:sheet
  />
  {#snippet footer()}<Button variant="primary" onclick={() => close()}>Done</Button>{/snippet}
</Dialog>
