<script lang="ts">
  import { threat } from '../state'
  import { threatIn } from './check-form'
  import type { LossCheck } from './loss-check.svelte'

  interface Props {
    draft: LossCheck
    describedBy: string
    /** The odds show while the modifier is typed, too. */
    modifying: boolean
  }

  const { draft, describedBy, modifying }: Props = $props()
  const id = $props.id()
  let typing = $state(false)

  $effect(() => {
    if (!(typing || modifying) || !draft.reading.ok) return
    threat.value = draft.rules.threat(threatIn(draft.form, draft.reading.value))
    return () => (threat.value = null)
  })

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    if (event.isComposing) return
    if (event.key === 'Escape') event.currentTarget.blur()
    if (event.key !== 'Enter') return
    event.preventDefault()
    event.currentTarget.form?.requestSubmit()
  }

  function onfocus(): void {
    typing = true
    draft.field?.select()
  }
</script>

<label class="caps" for={id}>Loss</label>
<!-- An <input> would drop the line breaks of a pasted stat block, and its reading depends on them. -->
<textarea
  {id}
  class="input"
  rows="1"
  spellcheck="false"
  placeholder="1/1d6"
  aria-describedby={describedBy}
  aria-invalid={draft.refused || undefined}
  {@attach (field) => void (draft.field = field)}
  bind:value={() => draft.form.text, (text) => draft.typeLoss(text)}
  {onkeydown}
  {onfocus}
  onblur={() => (typing = false)}></textarea>

<style>
  textarea {
    flex: 0 1 9rem;
    height: var(--control);
    padding-block: 0;
    overflow: hidden;
    font-size: 1.125rem;
    font-weight: 700;
    line-height: calc(var(--control) - 2px);
    white-space: pre;
    resize: none;

    &::placeholder {
      font-weight: 400;
    }
  }

  @media (width < 75rem) {
    textarea {
      flex-basis: 6.5rem;
    }
  }
</style>
