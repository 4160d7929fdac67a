<script lang="ts">
  import type { Result } from '../../shared/result'
  import { list } from '../../shared/words'
  import { tryAct } from '../state'
  import Button from '../ui/Button.svelte'
  import Checkbox from '../ui/Checkbox.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Form from '../ui/Form.svelte'
  import { chosenRulesets, fieldsOf, newCharacterOf, type TypedSheet } from './sheet'
  import SheetFields from './SheetFields.svelte'

  const { close }: { close: () => void } = $props()

  const rulesets = chosenRulesets()
  const fields = fieldsOf(rulesets)
  const needed = fields.filter((field) => field.needed)
  /** Among several rulesets, a character may do without any one. */
  const only = rulesets.length === 1 ? rulesets[0] : undefined
  const hint =
    only?.play.sheet.hint ??
    `Only a name is needed, and ${list(needed.map(({ label }) => label))} for a Sanity score.`

  let sheet = $state<TypedSheet>({ texts: {}, scores: {} })
  let companion = $state(false)
  let unseen = $state(false)
  let added = $state<string[]>([])
  let form = $state<HTMLElement>()

  const blank = $derived(
    Object.values({ ...sheet.texts, ...sheet.scores }).every((value) => value === undefined || value === ''),
  )

  async function submit(): Promise<Result<unknown> | undefined> {
    if (blank && added.length > 0) return void close()
    const character = newCharacterOf(sheet, only ? needed : [])
    const result = await tryAct({
      type: 'join',
      party: [{ ...character, ...(companion && { companion }), ...(unseen && { unseen }) }],
    })
    if (!result.ok) return result
    added.push(character.name)
    sheet = { texts: {}, scores: {} }
    form?.querySelector('input')?.focus()
  }
</script>

<Dialog title="Add characters" description="{hint} Enter starts the next.">
  <Form {submit}>
    <div class="stack" bind:this={form}><SheetFields {fields} bind:sheet /></div>
    <div class="fields">
      <Checkbox
        label="Companion"
        hint="Has a card, but “the party” leaves them out."
        bind:value={companion}
      />
      <Checkbox
        label="Unseen by the players"
        hint="Until you show them, from their card’s menu."
        bind:value={unseen}
      />
    </div>
    {#snippet footer()}
      <div class="row">
        <p>{added.length > 0 ? `Added ${list(added)}.` : ''}</p>
        <Button variant="quiet" onclick={() => close()}>{blank ? 'Done' : 'Cancel'}</Button>
        <Button variant="primary" type="submit">Add</Button>
      </div>
    {/snippet}
  </Form>
</Dialog>

<style>
  p {
    flex: 1;
    min-width: 0;
    color: var(--good);
  }
</style>
