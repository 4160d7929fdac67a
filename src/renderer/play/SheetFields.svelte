<script lang="ts" module>
  import type { NewCharacter } from '../../shared/commands'

  export type Entered = Partial<Omit<NewCharacter, 'substitute'> & { substitute: number }>
</script>

<script lang="ts">
  import type { FieldProps } from '../ui/field'
  import NumberField from '../ui/NumberField.svelte'
  import TextArea from '../ui/TextArea.svelte'
  import TextField from '../ui/TextField.svelte'
  import WisdomField from '../rulesets/d20/WisdomField.svelte'

  interface Props {
    sheet: Entered
    /** Whether the character has, or may be given, a Sanity score. */
    minded: boolean
    wisdomHint?: string
    onsave?: (key: keyof Entered, value: unknown, over?: string[]) => unknown
  }

  let { sheet = $bindable(), minded, wisdomHint, onsave }: Props = $props()

  const about = (key: keyof Entered): Pick<FieldProps<unknown>, 'field' | 'onsave'> => ({
    field: `party.0.${key}`,
    onsave: onsave && ((value, over?: string[]) => onsave(key, value, over)),
  })
</script>

<div class="sheet">
  <div class="long"><TextField label="Name" whole {...about('name')} bind:value={sheet.name} /></div>
  {#if minded}
    <WisdomField label="Wisdom" hint={wisdomHint} {...about('wisdom')} bind:value={sheet.wisdom} />
  {/if}
  <TextField label="Player" whole {...about('player')} bind:value={sheet.player} />
  {#if minded}
    <NumberField label="Level" {...about('level')} bind:value={sheet.level} />
    <NumberField label="Current Sanity" placeholder="Full" {...about('sanity')} bind:value={sheet.sanity} />
    <NumberField label="Heal ranks" {...about('healRanks')} bind:value={sheet.healRanks} />
    <NumberField
      label="Heal bonus"
      placeholder={onsave ? undefined : 'As the ranks'}
      title="The whole modifier: ranks, Wisdom and all else"
      {...about('healBonus')}
      bind:value={sheet.healBonus}
    />
    <NumberField
      label="Substitute ability"
      placeholder="Its score, if any"
      title="The score that a feat puts in place of Wisdom on Will saves"
      {...about('substitute')}
      bind:value={sheet.substitute}
    />
  {/if}
</div>
<TextArea label="Notes" rows={2} {...about('notes')} bind:value={sheet.notes} />

<style>
  .sheet {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-3);
  }

  .long {
    grid-column: span 2;
  }
</style>
