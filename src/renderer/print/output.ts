import { tick } from 'svelte'
import type { Paper } from '../../shared/api/host'
import { loadCharts } from '../charts/loading.svelte'
import { askOrComplain, toast } from '../state'

/** Both papers have the same width of text, so one preview serves for either. */
const SIDE_MARGINS = { A4: '15mm', Letter: '17.95mm' }

export function pageRule(paper: Paper, footer: string): string {
  const font = `font: 9pt ${getComputedStyle(document.body).fontFamily}; color: #000`
  return `@page {
    size: ${paper};
    margin: 14mm ${SIDE_MARGINS[paper]} 17mm;
    @top-center { content: '' }
    @bottom-left { content: '${CSS.escape(footer)}'; ${font} }
    @bottom-right { content: 'Page ' counter(page) ' of ' counter(pages); white-space: nowrap; ${font} }
  }`
}

/** Prints the window as it stands, once its charts are drawn and its fonts are in. */
export async function printOut(to: 'printer' | 'pdf', fileName: string, paper: Paper): Promise<void> {
  await loadCharts()
  await tick()
  await document.fonts.ready
  const printed = await (to === 'pdf'
    ? askOrComplain('host.savePdf', { fileName, paper })
    : askOrComplain('host.print', { paper }))
  if (!printed.ok) return
  if (printed.value === 'done' && to === 'pdf') toast('The PDF is saved.')
  if (printed.value !== 'left-to-page') return

  // A browser names its PDF after the page.
  const { title } = document
  addEventListener('afterprint', () => (document.title = title), { once: true })
  document.title = fileName
  window.print()
}
