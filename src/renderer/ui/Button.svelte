<script lang="ts">
  import type { Component } from 'svelte'
  import type { HTMLButtonAttributes } from 'svelte/elements'
  import { toast } from '../state/notices.svelte'

  interface Props extends Omit<HTMLButtonAttributes, 'disabled'> {
    variant?: 'primary' | 'plain' | 'quiet'
    small?: boolean
    icon?: Component
    /** Its name, where its content does not say enough. */
    label?: string
    /** Why it cannot be used. It stays in the tab order, and says so when pressed. */
    disabled?: string | null | false
    pressed?: boolean
  }

  const {
    variant = 'plain',
    small,
    icon: Icon,
    label,
    disabled,
    pressed,
    title,
    onclick,
    children,
    class: extra,
    ...rest
  }: Props = $props()

  const press: Props['onclick'] = (event) => {
    if (!disabled) return onclick?.(event)
    event.preventDefault()
    toast(disabled)
  }
</script>

<button
  type="button"
  class={['button', variant, { small, square: !children }, extra]}
  aria-label={label}
  aria-pressed={pressed}
  aria-disabled={disabled ? true : undefined}
  title={disabled || title || label}
  onclick={press}
  {...rest}
>
  {#if Icon}<Icon />{/if}
  {@render children?.()}
</button>
