<script lang="ts">
  import type { Snippet } from 'svelte'
  import Button from './Button.svelte'
  import { concerns, enclosingForm, type Control, type LabelProps, type Remedy } from './field'

  interface Props extends LabelProps {
    /** What the field itself has found wrong. */
    problem?: string
    remedies?: Remedy[]
    /** Several controls under one label. */
    group?: boolean
    /** The label follows the control, as a checkbox's does. */
    inline?: boolean
    children: Snippet<[Control]>
  }

  const {
    label,
    hideLabel,
    hint,
    field,
    refusal,
    problem,
    remedies = [],
    group,
    inline,
    children,
  }: Props = $props()

  const id = $props.id()
  const form = enclosingForm()
  $effect(() => (field === undefined ? undefined : form?.claim(field)))

  const message = $derived.by(() => {
    if (problem) return problem
    if (field === undefined) return refusal?.message
    const refused = refusal ?? form?.refusal
    return refused && concerns(refused, field) ? refused.message : undefined
  })
  const note = $derived(message || hint ? `${id}-note` : undefined)
</script>

<div
  class={['field', { inline }]}
  role={group ? 'group' : undefined}
  aria-labelledby={group ? `${id}-label` : undefined}
  aria-describedby={group ? note : undefined}
>
  <svelte:element
    this={group ? 'span' : 'label'}
    id="{id}-label"
    for={group ? undefined : id}
    class={['label', { caps: !inline, 'sr-only': hideLabel }]}
  >
    {label}
  </svelte:element>
  {@render children({ id, 'aria-invalid': message ? true : undefined, 'aria-describedby': note })}
  {#if message}
    <p id={note} class="note problem" role="alert">{message}</p>
    {#if remedies.length > 0}
      <div class="row">
        {#each remedies as { label, run } (label)}<Button small onclick={run}>{label}</Button>{/each}
      </div>
    {/if}
  {:else if hint}
    <p id={note} class="note muted">{hint}</p>
  {/if}
</div>

<style>
  .field {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.125rem;
    min-width: 0;
  }

  .note {
    font-size: var(--text-s);
    line-height: 1.25;
  }

  .inline {
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0 var(--space-2);

    .label {
      grid-area: 1 / 2;
      padding-block: 0.125rem;
      cursor: pointer;
    }

    .note {
      grid-column: 2;
    }
  }
</style>
