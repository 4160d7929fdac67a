<script lang="ts">
  import { onDestroy, tick, untrack, type Snippet } from 'svelte'
  import { SvelteSet } from 'svelte/reactivity'
  import type { Refusal, Result } from '../../shared/result'
  import { openDialog } from '../state/dialogs.svelte'
  import { campaignId } from '../state/table.svelte'
  import CutOffDialog from './CutOffDialog.svelte'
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
  const campaign = campaignId()
  /** The text fields that have been typed in since the form was last taken. */
  const typedIn = new SvelteSet<HTMLInputElement | HTMLTextAreaElement>()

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
      if (result?.ok) typedIn.clear()
      refused = result?.ok === false ? result.refusal : null
      await tick()
    }
    form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus()
  }

  function oninput({ target }: Event): void {
    if (
      target instanceof HTMLTextAreaElement ||
      (target instanceof HTMLInputElement && target.type === 'text')
    )
      typedIn.add(target)
    refused = null
    onedit?.()
  }

  /** A typist cut off by a change of campaign gets their text back, and their next letters play nothing. */
  async function handBack(): Promise<void> {
    const text = [...typedIn]
      .map(({ value }) => value)
      .join('\n')
      .trim()
    if (busy || !text) return
    // While a component is being destroyed, state reads as it was before.
    await tick()
    if (campaign === campaignId()) return
    const refusal = { code: 'other-campaign', message: 'The campaign was closed as you typed.' }
    void openDialog(
      CutOffDialog,
      { label: 'What you typed', text, fate: { unsaved: true, refusal } },
      { lasting: true },
    )
  }

  onDestroy(handBack)
</script>

<form class="stack" novalidate {onsubmit} {oninput}>
  {@render children()}
  {#if stray}<p class="problem" role="alert">{stray.message}</p>{/if}
  {@render footer?.()}
</form>
