<script lang="ts">
  import Checkbox from '../ui/Checkbox.svelte'
  import type { TextProps } from '../ui/field'
  import NumberField from '../ui/NumberField.svelte'
  import TextField from '../ui/TextField.svelte'
  import type { SheetField, SheetValue } from './play-ui'
  import { sheetLists, type TypedSheet } from './sheet'

  interface Props {
    sheet: TypedSheet
    fields: SheetField[]
    /** Given where each field is saved by itself. */
    save?: {
      text(key: keyof TypedSheet['texts'], text: string, over: string[]): unknown
      score(field: SheetField, value: SheetValue | undefined): unknown
    }
  }

  let { sheet = $bindable(), fields, save }: Props = $props()

  const about = (key: keyof TypedSheet['texts']): Pick<TextProps, 'field' | 'onsave'> => ({
    field: `party.0.${key}`,
    onsave: save && ((text, over) => save.text(key, text, over)),
  })
</script>

{#snippet scores(needed: boolean)}
  {#each fields.filter((field) => !!field.needed === needed) as field (field.path)}
    {const Field = $derived(field.Field ?? NumberField)}
    {const common = $derived({
      label: field.label,
      field: `party.0.${field.path}`,
      onsave: save && ((value?: SheetValue) => save.score(field, value)),
    })}
    {#if field.holds === 'text'}
      <TextField
        whole
        {...common}
        bind:value={
          () => sheet.scores[field.path] as string, (text) => (sheet.scores[field.path] = text || undefined)
        }
      />
    {:else if field.holds === 'mark'}
      <div class="mark">
        <Checkbox
          {...common}
          bind:value={() => !!sheet.scores[field.path], (on) => (sheet.scores[field.path] = on || undefined)}
        />
      </div>
    {:else}
      <Field
        {...common}
        {...field.props?.(!!save)}
        bind:value={sheet.scores[field.path] as number | undefined}
      />
    {/if}
  {/each}
{/snippet}

<div class="sheet">
  <div class="long"><TextField label="Name" whole {...about('name')} bind:value={sheet.texts.name} /></div>
  {@render scores(true)}
  {#each save ? [] : sheetLists() as { path, label, placeholder, hint } (path)}
    <div class="long">
      <TextField
        {label}
        {placeholder}
        {hint}
        field="party.0.{path}"
        bind:value={
          () => String(sheet.scores[path] ?? ''), (text) => (sheet.scores[path] = text || undefined)
        }
      />
    </div>
  {/each}
  <TextField label="Player" whole {...about('player')} bind:value={sheet.texts.player} />
  {@render scores(false)}
</div>
<TextField label="Notes" rows={2} {...about('notes')} bind:value={sheet.texts.notes} />

<style>
  .sheet {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-3);
  }

  .mark {
    align-self: end;
  }

  .long {
    grid-column: span 2;
  }
</style>
