<script lang="ts" generics="Value">
  import type { FieldProps, Option } from './field'
  import Field from './Field.svelte'
  import { Saving } from './saving.svelte'

  type Props = FieldProps<Value> & { options: readonly Option<Value>[]; small?: boolean }
  let { value = $bindable(), options, small, onsave, ...labels }: Props = $props()
  const saving = new Saving<Value>(() => onsave)

  const choose = (next: Value): unknown => saving.choose(value as Value, next, (shown) => (value = shown))
</script>

<Field {...labels} problem={saving.problem} group>
  {#snippet children({ id })}
    <div class={['segments', { small }]}>
      {#each options as option (option.value)}
        <label title={typeof option.disabled === 'string' ? option.disabled : undefined}>
          <input
            type="radio"
            name={id}
            checked={option.value === value}
            disabled={!!option.disabled}
            onchange={() => choose(option.value)}
          />
          {option.label}
        </label>
      {/each}
    </div>
  {/snippet}
</Field>

<style>
  .segments {
    display: flex;
    flex-wrap: wrap;
    padding: 1px 0 0 1px;
  }

  .small {
    --control: 1.5rem;
    font-size: var(--text-s);
  }

  label {
    position: relative;
    display: flex;
    align-items: center;
    min-height: var(--control);
    margin: -1px 0 0 -1px;
    padding: 0 0.7em;
    border: 1px solid var(--rule-strong);
    color: var(--ink-soft);

    &:has(:checked) {
      z-index: 1;
      border-color: var(--accent);
      background: var(--accent-wash);
      box-shadow: inset 0 -2px var(--accent);
      color: var(--ink);
    }

    &:has(:disabled) {
      opacity: 0.5;
    }

    &:has(:focus-visible) {
      outline: 2px solid var(--accent);
      outline-offset: 1px;
    }
  }

  input[type='radio'] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
