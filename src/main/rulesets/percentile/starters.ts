import type { HorrorInput } from '../../../shared/horror'

/** Ours, to show the scale of things. */
export const starters: HorrorInput[] = [
  { kind: 'creature', name: 'A thing that was once a man', loss: '0/1d6' },
  { kind: 'creature', name: 'A hunter from outside', loss: '1/1d10' },
  { kind: 'creature', name: 'A god, glimpsed', loss: '1d10/1d100' },
  { kind: 'tome', name: 'A cultist’s notebook', loss: '1d4', initialGain: 1, fullGain: 2, rating: 9 },
  { kind: 'tome', name: 'A suppressed translation', loss: '1d8', initialGain: 2, fullGain: 6, rating: 24 },
  {
    kind: 'tome',
    name: 'The book that the others quote',
    loss: '2d8',
    initialGain: 4,
    fullGain: 10,
    rating: 42,
  },
]
