<script lang="ts">
  import type { Result } from '../../shared/result'
  import { list } from '../../shared/words'
  import { table, tryAct } from '../state'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Form from '../ui/Form.svelte'
  import SheetFields, { type Entered } from './SheetFields.svelte'

  const { close }: { close: () => void } = $props()

  const { system } = table()
  const NEEDED = {
    d20: 'Only a name and Wisdom are needed.',
    fudge: 'Only a name is needed: traits and gauges are given on the card.',
    both: 'Only a name is needed, and Wisdom for a Sanity score.',
  }

  let sheet = $state<Entered>({})
  let added = $state<string[]>([])
  let fields = $state<HTMLElement>()

  const blank = $derived(Object.values(sheet).every((value) => value === undefined || value === ''))

  async function submit(): Promise<Result<unknown> | undefined> {
    if (blank && added.length > 0) return void close()
    // Under d20 alone a missing Wisdom is sent as no number, and is refused as one.
    const { name = '', wisdom = system === 'd20' ? NaN : undefined } = sheet
    const result = await tryAct({ type: 'join', party: [{ ...sheet, name, wisdom }] })
    if (!result.ok) return result
    added.push(name)
    sheet = {}
    fields?.querySelector('input')?.focus()
  }
</script>

<Dialog title="Add characters" description="{NEEDED[system]} Enter starts the next.">
  <Form {submit}>
    <div class="stack" bind:this={fields}><SheetFields minded={system !== 'fudge'} bind:sheet /></div>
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
