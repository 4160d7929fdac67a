<script lang="ts">
  import { tick, untrack, type Snippet } from 'svelte'
  import { SvelteSet } from 'svelte/reactivity'
  import type { Refusal, Result } from '../../shared/result'
  import { concerns, provideForm } from './field'

  interface Props {
    submit: () => Promise<Result<unknown> | undefined> | undefined
    /** A refusal known before submitting, as from a preview. */
    refusal?: Refusal | null
    onedit?: () => void
    children: Snippet
    footer?: Snippet
  }

  const { submit, refusal, onedit, children, footer }: Props = $props()

  /** The last submission's refusal stands until the form is edited, or newer word comes. */
  let refused = $derived.by<Refusal | null>(() => (void refusal, null))
  const claims = new SvelteSet<{ field: string }>()
  let busy = false

  const shown = $derived(refused ?? refusal ?? null)
  const stray = $derived(shown && ![...claims].some(({ field }) => concerns(shown, field)) ? shown : null)

  provideForm({
    get refusal() {
      return shown
    },
    claim(field) {
      const claim = { field }
      untrack(() => claims.add(claim))
      return () => claims.delete(claim)
    },
  })

  async function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault()
    const form = event.currentTarget
    if (busy) return
    if (form.checkValidity()) {
      busy = true
      const result = await submit()
      busy = false
      refused = result?.ok === false ? result.refusal : null
      await tick()
    }
    form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus()
  }

  function oninput(): void {
    refused = null
    onedit?.()
  }
</script>

<form class="stack" novalidate {onsubmit} {oninput}>
  {@render children()}
  {#if stray}<p class="problem" role="alert">{stray.message}</p>{/if}
  {@render footer?.()}
</form>
