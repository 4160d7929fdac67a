<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte'
  import type { Result } from '../../shared/result'
  import { enclosingDialog } from '../state/dialogs.svelte'
  import Button from './Button.svelte'
  import Dialog from './Dialog.svelte'
  import Form from './Form.svelte'

  interface Props extends Omit<ComponentProps<typeof Form>, 'footer'> {
    title: string
    description?: string
    wide?: boolean
    /** The label of the button that submits. */
    action: string
    /** Other buttons, at the start of the last row. */
    extra?: Snippet
  }

  const { title, description, wide, action, submit, refusal, onedit, extra, children }: Props = $props()
  const dialog = enclosingDialog()

  /** The dialog stays open on a refusal, or when there is no result yet. */
  async function submitAndClose(): Promise<Result<unknown> | undefined> {
    const result = await submit()
    if (result?.ok) dialog.close()
    return result
  }
</script>

<Dialog {title} {description} {wide}>
  <Form submit={submitAndClose} {refusal} {onedit}>
    {@render children()}
    {#snippet footer()}
      <div class="spread dialog-foot">
        <div class="row">{@render extra?.()}</div>
        <div class="row">
          <Button variant="quiet" onclick={dialog.close}>Cancel</Button>
          <Button variant="primary" type="submit">{action}</Button>
        </div>
      </div>
    {/snippet}
  </Form>
</Dialog>
