<script lang="ts">
  import { untrack, type ComponentProps } from 'svelte'
  import type { Card } from '../../shared/views'
  import { cardOf, tryAct } from '../state'
  import { write } from '../state/ask.svelte'
  import { rulesets } from '../state/rulesets'
  import Checkbox from '../ui/Checkbox.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { chosenRulesets, fieldsOf, type TypedSheet } from './sheet'
  import SheetFields from './SheetFields.svelte'

  const { card }: { card: Card } = $props()
  const opened = untrack(() => card)
  const who = opened.id
  const fields = fieldsOf(
    rulesets().filter((ruleset) => ruleset.play.plays(opened) || chosenRulesets().includes(ruleset)),
  )

  let sheet = $state(sheetOf(opened))
  let stored = sheetOf(opened)

  // Whatever changes in main is shown, and the other fields keep what is being typed.
  $effect(() => {
    const now = sheetOf(cardOf(who) ?? opened)
    for (const part of ['texts', 'scores'] as const)
      for (const [key, value] of Object.entries(now[part]))
        if (value !== Reflect.get(stored[part], key)) Reflect.set(sheet[part], key, value)
    stored = now
  })

  function sheetOf(card: Card): TypedSheet {
    const { name, player, notes } = card
    const scores = Object.fromEntries(fields.map((field) => [field.path, field.read(card)]))
    return { texts: { name, player, notes }, scores }
  }

  const save: ComponentProps<typeof SheetFields>['save'] = {
    text: (key, text, over) =>
      key === 'notes'
        ? write({ about: 'character', id: who, notes: text }, over)
        : tryAct({ type: 'edit', who, changes: { [key]: text } }),
    score: (field, value) => tryAct(field.change(who, value ?? null)),
  }
</script>

<Dialog done title="Edit {opened.name}" description="Changes are saved as you make them.">
  <SheetFields {fields} {save} bind:sheet />
  <Checkbox
    label="Companion"
    hint="Has a card, but “the party” leaves them out."
    value={cardOf(who)?.companion}
    onsave={(companion) => tryAct({ type: 'edit', who, changes: { companion } })}
  />
</Dialog>
