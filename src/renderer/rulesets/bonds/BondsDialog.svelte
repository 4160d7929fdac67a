<script lang="ts">
  import Plus from 'lucide-static/icons/plus.svg?icon'
  import X from 'lucide-static/icons/x.svg?icon'
  import { tick, untrack } from 'svelte'
  import type { CommandOf } from '../../../shared/commands'
  import { griefCheck } from '../../../shared/rulesets/bonds/horrors'
  import { act } from '../../state'
  import Button from '../../ui/Button.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import { offerInCampaign } from '../../ui/offers'
  import TextField from '../../ui/TextField.svelte'
  import { cardOf } from './cards'

  const { who, close }: { who: string; close: () => void } = $props()

  const card = untrack(() => cardOf(who))
  const had = card?.agent?.bonds ?? []
  let rows = $state<CommandOf<'bonds/bonds'>['bonds']>(
    had.length > 0 ? had.map((bond) => ({ ...bond })) : [{ name: '' }],
  )
  let list = $state<HTMLElement>()
  const bonds = $derived(
    rows.filter(({ number, name, score }) => number ?? (name.trim() || score !== undefined)),
  )
  const broken = $derived(had.filter(({ score }) => score === 0))

  async function add(): Promise<void> {
    rows.push({ name: '' })
    await tick()
    list?.querySelector<HTMLElement>('li:last-child input')?.focus()
  }

  /** The form may be gone by the time that this is called. */
  const grieve = (name: string): unknown => act({ ...griefCheck(name), who: [card?.id ?? ''] })

  function offerChecks(): void {
    for (const { number, name, score } of cardOf(card?.id ?? '')?.agent?.bonds ?? []) {
      if (score === 0 && had.some((old) => old.number === number && old.score > 0))
        offerInCampaign(`The bond with ${name} is broken.`, { label: 'Check 0/1d4', run: () => grieve(name) })
    }
  }
</script>

<CommandDialog
  title="{card?.name}’s bonds"
  description="Each runs from 0, which is broken, to CHA {card?.agent?.cha}."
  action="Save"
  ondone={offerChecks}
  command={{ type: 'bonds/bonds', who, bonds: $state.snapshot(bonds) }}
>
  <ul bind:this={list}>
    {#each rows as row, place (row)}
      {const field = $derived(`bonds.${bonds.indexOf(row)}`)}
      <li>
        <TextField
          label="Bond {place + 1}"
          hideLabel
          placeholder="Who"
          field="{field}.name"
          bind:value={row.name}
        />
        <NumberField
          label="Score of bond {place + 1}"
          hideLabel
          placeholder={String(card?.agent?.cha)}
          field="{field}.score"
          bind:value={row.score}
        />
        <Checkbox label="Teammate" bind:value={row.teammate} />
        <Button
          variant="quiet"
          icon={X}
          label="Remove bond {place + 1}"
          onclick={() => rows.splice(place, 1)}
        />
      </li>
    {/each}
  </ul>
  <div class="row">
    <Button small icon={Plus} onclick={add}>Add a bond</Button>
    {#each broken as { number, name } (number)}
      <Button small title="0/1d4, from helplessness" onclick={() => (close(), grieve(name))}>
        Check for losing <bdi>{name}</bdi>
      </Button>
    {/each}
  </div>
</CommandDialog>

<style>
  ul {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 7rem auto auto;
    align-items: center;
    gap: var(--space-2);
  }
</style>
