import type { HorrorInput } from '../../../shared/horror'

/** The rules suggest no numbers, so these only show the form. */
export const gaugesStarters: HorrorInput[] = [
  { id: 'starter-57', name: 'Whispers in the dark', gauge: 'Sanity', opponent: 0 },
  { id: 'starter-58', name: 'A corpse that sits up', gauge: 'Sanity', opponent: 1, offence: 1 },
  { id: 'starter-59', name: 'A wraith’s touch', gauge: 'Soul', opponent: 2, offence: 1 },
  { id: 'starter-60', name: 'A mind that pushes back', gauge: 'Psychic', opponent: 1 },
].map((example) => ({ kind: 'fudge', notes: 'An example: change it to suit.', ...example }))
