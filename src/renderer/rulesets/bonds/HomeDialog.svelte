<script lang="ts">
  import { untrack } from 'svelte'
  import type { HomePursuit } from '../../../shared/rulesets/bonds/commands'
  import { PURSUIT_IDS, PURSUITS, type PursuitId } from '../../../shared/rulesets/bonds/pursuits'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import Select from '../../ui/Select.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { saneCards } from './cards'
  import { gistOf } from './pursuits'

  const { who: given }: { who: string[] } = $props()

  const OPTIONS = [
    { value: null, label: 'Not in this scene' },
    ...PURSUIT_IDS.map((value) => ({ value, label: PURSUITS[value].name })),
  ]

  // The weakest bond needs the care, and the strongest can best bear the cost.
  const rows = $state(
    untrack(() => saneCards(given)).map(({ id, name, agent }) => {
      const bonds = (agent?.bonds ?? [])
        .filter(({ score }) => score > 0)
        .toSorted((a, b) => a.score - b.score)
      const usual: PursuitId = bonds.some(({ score }) => score !== agent?.cha) ? 'responsibilities' : 'nature'
      const pursuit = given.includes(id) ? usual : null
      return {
        id,
        name,
        sanity: agent?.sanity,
        bonds,
        pursuit: pursuit as PursuitId | null,
        bond: undefined as number | undefined,
        newcomer: '',
      }
    }),
  )
  type Row = (typeof rows)[number]

  const bondOf = ({ bond, bonds, pursuit }: Row): number | undefined =>
    bond ?? bonds.at(pursuit === 'responsibilities' ? 0 : -1)?.number

  const pursuits = $derived(
    rows.flatMap((row): [string, HomePursuit][] => {
      const { id, pursuit, newcomer: name } = row
      return pursuit ? [[id, { pursuit, bond: bondOf(row), ...(pursuit === 'new-bond' && { name }) }]] : []
    }),
  )
</script>

<CommandDialog
  wide
  title="Home scene"
  description="One pursuit each. It takes no time by itself, and one undo takes it all back."
  action="Play the scene"
  command={{ type: 'bonds/home', who: pursuits.map(([id]) => id), pursuits: Object.fromEntries(pursuits) }}
>
  {#each rows as row (row.id)}
    {const { id, name, pursuit, bonds } = $derived(row)}
    <div class="agent">
      <p><b><bdi>{name}</bdi></b> <span class="muted">Sanity {row.sanity}</span></p>
      <Select
        label="{name}’s pursuit"
        hideLabel
        field="pursuits.{id}.pursuit"
        options={OPTIONS}
        bind:value={row.pursuit}
      />
      {#if pursuit && bonds.length > 0}
        <Select
          label="{name}’s bond"
          hideLabel
          field="pursuits.{id}.bond"
          options={bonds.map(({ number, name, score }) => ({ value: number, label: `${name} (${score})` }))}
          bind:value={() => bondOf(row), (bond) => (row.bond = bond)}
        />
      {/if}
      {#if pursuit}
        <div class="more">
          <small class="muted">{gistOf(pursuit)}</small>
          {#if pursuit === 'new-bond'}
            <TextField
              label="{name}’s new bond"
              hideLabel
              placeholder="With whom"
              field="pursuits.{id}.name"
              bind:value={row.newcomer}
            />
          {/if}
        </div>
      {/if}
    </div>
  {/each}
</CommandDialog>

<style>
  .agent {
    display: grid;
    grid-template-columns: minmax(0, 4fr) repeat(2, minmax(0, 5fr));
    align-items: start;
    gap: 0.125rem var(--space-2);
  }

  p {
    display: grid;
    grid-row: span 2;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .more {
    display: grid;
    grid-column: 2 / -1;
    gap: var(--space-1);
  }
</style>
