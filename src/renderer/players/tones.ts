import type { Band } from '../../shared/players'

export const TONES: Record<Band, string> = {
  steady: 'var(--good)',
  uneasy: 'var(--accent)',
  frayed: 'var(--bad)',
  breaking: 'var(--grave)',
  slipping: 'var(--grave)',
  lost: 'var(--grave)',
}
