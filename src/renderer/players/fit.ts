import type { Attachment } from 'svelte/attachments'

const STEP = 0.94
const SMALLEST = 0.1

/** Lowers `--fit` from 1 until the element's content fits it, again whenever `content` or its size changes. */
export function fitted(content: unknown): Attachment<HTMLElement> {
  void content
  return (box) => {
    const overflows = (): boolean => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth
    function fit(): void {
      for (let scale = 1; scale > SMALLEST; scale *= STEP) {
        box.style.setProperty('--fit', String(scale))
        if (!overflows()) return
      }
    }
    const observer = new ResizeObserver(fit)
    observer.observe(box)
    document.fonts.addEventListener('loadingdone', fit)
    return () => {
      observer.disconnect()
      document.fonts.removeEventListener('loadingdone', fit)
    }
  }
}
