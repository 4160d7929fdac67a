import { afterPaint } from './paint'

export interface Toast {
  text: string
  problem: boolean
  offer?: { label: string; run(): unknown }
}

const MOST = 3
const LEAST_MS = 4000
const MS_A_LETTER = 50

let shown = $state.raw<Toast[]>([])
let spoken = $state.raw({ text: '' })

export const toasts = (): Toast[] => shown
export const announcement = (): { text: string } => spoken

export function dismiss(toast: Toast): void {
  shown = shown.filter((other) => other !== toast)
}

function show(toast: Toast): Toast {
  shown = [...shown.filter((other) => other.text !== toast.text), toast].slice(-MOST)
  const reading = LEAST_MS + toast.text.length * MS_A_LETTER
  setTimeout(() => dismiss(toast), toast.problem || toast.offer ? 2 * reading : reading)
  return toast
}

export function toast(text: string, offer?: Toast['offer']): Toast {
  return show({ text, offer, problem: false })
}

export function complain(text: string): void {
  show({ text, problem: true })
}

/** For screen readers alone. */
export function announce(text: string): void {
  afterPaint(() => (spoken = { text }))
}
