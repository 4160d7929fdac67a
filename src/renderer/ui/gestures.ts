/** A run of quick clicks, as on Undo, acts again once this long has passed. */
const RUN_MS = 500

/** One gesture is one action: the rest of a double click reaches nothing, and nor does a held Enter. */
export function actOncePerGesture(): void {
  let first = { target: null as EventTarget | null, at: 0 }
  let echo = false

  function onpress(event: MouseEvent): void {
    const { detail: clicks, target, timeStamp: at } = event
    echo = clicks === 2 || (clicks > 2 && at - first.at < RUN_MS)
    if (!echo) first = { target, at }
    // Whatever has come under the pointer must not take the focus. Text that was already there is selected as ever.
    else if (target !== first.target) event.preventDefault()
  }

  function swallow(event: Event): void {
    event.preventDefault()
    event.stopImmediatePropagation()
  }

  function onkeydown(event: KeyboardEvent): void {
    const breaksLines = event.target instanceof HTMLTextAreaElement && event.target.rows > 1
    if (event.repeat && event.key === 'Enter' && !breaksLines) swallow(event)
  }

  addEventListener('mousedown', onpress, { capture: true })
  addEventListener('click', (event) => echo && event.detail > 1 && swallow(event), { capture: true })
  addEventListener('keydown', onkeydown, { capture: true })
}
