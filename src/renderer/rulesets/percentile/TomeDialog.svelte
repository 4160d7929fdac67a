<script lang="ts">
  import { tomeOf, type PercentileHorror, type Tome } from '../../../shared/rulesets/percentile/horrors'
  import { list, sameName } from '../../../shared/words'
  import { listHorrors } from '../../library/horrors.svelte'
  import { nameOf } from '../../state'
  import Checkbox from '../../ui/Checkbox.svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { cardOf } from './cards'
  import TomeFields from './TomeFields.svelte'

  const { who }: { who: string } = $props()
  const id = $props.id()

  let cause = $state('')
  let loss = $state('')
  let tome = $state<Partial<Tome>>({})
  let study = $state(false)

  const shelf = listHorrors(() => ({ kinds: ['tome'], text: cause, limit: 50 }))
  const books = $derived((shelf.value?.horrors ?? []) as PercentileHorror[])
  const read = $derived(cardOf(who)?.percentile?.tomes ?? [])

  function name(title = ''): void {
    cause = title
    study = read.some((each) => sameName(each, title))
    const book = books.find((each) => sameName(each.name, title))
    if (book) [loss, tome] = [book.loss, tomeOf(book)]
  }
</script>

<CommandDialog
  title="{nameOf(who)} reads a tome"
  description={read.length > 0 ? `Already read: ${list(read)}.` : undefined}
  action="Read"
  command={loss ? { type: 'percentile/check', who: [who], cause, loss, tome: tomeOf(tome), study } : null}
>
  <TextField
    label="Tome"
    field="cause"
    list={id}
    hint="One from the library fills in the rest."
    bind:value={() => cause, name}
  />
  <datalist {id}>
    {#each books as book (book.id)}<option value={book.name}></option>{/each}
  </datalist>
  <TextField label="Loss" field="loss" placeholder="1d8" bind:value={loss} />
  <TomeFields path="tome." bind:tome />
  <Checkbox
    label="A full study"
    hint="It gives the full gain while their Mythos is under the rating."
    bind:value={study}
  />
</CommandDialog>
