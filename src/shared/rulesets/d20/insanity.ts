import type { Effect, RollTable } from '../../conditions'
import { DISORDER_TABLE, DISORDERS } from '../../disorders'

const effect = (name: string, does: string, meaning: string): Effect => ({ name, does, meaning })
const EPISODES = {
  faint: effect(
    'Fainted',
    'faints',
    'Out cold. A round’s effort wakes them, and they are shaken until the episode ends.',
  ),
  screaming: effect('Screaming', 'screams', 'Screams and cannot stop.'),
  flight: effect('Fleeing', 'flees in panic', 'Runs from the horror by any way that is open.'),
  hysterics: effect('Hysterics', 'breaks into hysterics', 'Laughs or sobs beyond all control.'),
  babbling: effect('Babbling', 'babbles', 'Words pour out, and none of them make sense.'),
  phobia: effect('Phobia', 'is gripped by a phobia', 'One fear takes over, and may freeze them in place.'),
  homicidal: effect(
    'Homicidal',
    'attacks whoever is nearest',
    'Turns on the nearest creature, friend or foe.',
  ),
  hallucinations: effect('Hallucinating', 'hallucinates', 'Sees, hears or believes what is not so.'),
  echoing: effect('Echoing', 'echoes those nearby', 'Copies what others say or do.'),
  'strange-appetite': effect(
    'Strange appetite',
    'craves what is not food',
    'Hungers for earth, slime or worse.',
  ),
  stupor: effect('Stupor', 'curls up in a stupor', 'Lies curled up, unaware of anything.'),
  catatonia: effect('Catatonia', 'turns catatonic', 'Stands, and can be led, but starts nothing.'),
  rituals: effect(
    'Rituals',
    'falls into compulsive rituals',
    'Must wash, count, pray or check, again and again.',
  ),
  paranoia: effect('Paranoia', 'turns paranoid', 'Trusts nobody, and finds plots everywhere.'),
  'severe-phobia': effect(
    'Severe phobia',
    'is gripped by a severe phobia',
    'Needs a Will save at DC 20 to go near its object.',
  ),
  'lucky-charm': effect(
    'Lucky charm',
    'clings to a lucky charm',
    'Helpless without one chosen thing or person.',
  ),
  psychosomatic: effect(
    'Psychosomatic',
    'loses a sense or a limb’s use',
    'Blind, deaf or lame, with nothing wrong in the body.',
  ),
  tremors: effect(
    'Tremors',
    'shakes with tremors',
    '−4 on attacks, checks and saves that are not purely mental.',
  ),
  amnesia: effect('Amnesia', 'loses their memory', 'Loved ones are forgotten first. No Knowledge skills.'),
  psychosis: effect('Psychosis', 'suffers bouts of psychosis', 'Loses hold of what is real, in bouts.'),
  mute: effect('Mute', 'falls mute', 'Can neither speak nor write.'),
} satisfies Record<string, Effect>

export const D20_EFFECTS: Record<string, Effect> = { ...EPISODES, ...DISORDERS }

// prettier-ignore
export const D20_TABLES = {
  shortEffect: {
    name: 'Short effect',
 results: 'Short episodes',
    dice: '1d100',
    rows: [
      [20, 'faint'], [30, 'screaming'], [40, 'flight'], [50, 'hysterics'], [55, 'babbling'], [60, 'phobia'],
      [65, 'homicidal'], [70, 'hallucinations'], [75, 'echoing'], [80, 'strange-appetite'], [90, 'stupor'],
      [99, 'catatonia'], [100, { table: 'longEffect' }],
    ],
  },
  longEffect: {
    name: 'Long effect',
 results: 'Long episodes',
    dice: '1d100',
    rows: [
      [10, 'rituals'], [20, 'hallucinations'], [30, 'paranoia'], [45, 'severe-phobia'], [55, 'lucky-charm'],
      [65, 'psychosomatic'], [75, 'tremors'], [85, 'amnesia'], [90, 'psychosis'], [95, 'mute'], [100, 'catatonia'],
    ],
  },
  disorder: DISORDER_TABLE,
} satisfies Record<string, RollTable>

/** An episode is short up to this on the `kind` roll, and long above it. */
export const SHORT_UP_TO = 80

export const INSANITY_KINDS = ['short', 'long', 'indefinite', 'permanent'] as const
export type InsanityKind = (typeof INSANITY_KINDS)[number]

export const INSANITIES: Record<InsanityKind, { name: string; table: keyof typeof D20_TABLES }> = {
  short: { name: 'Short episode', table: 'shortEffect' },
  long: { name: 'Long episode', table: 'longEffect' },
  indefinite: { name: 'Indefinite insanity', table: 'disorder' },
  permanent: { name: 'Permanent insanity', table: 'disorder' },
}

export interface Insanity {
  id: string
  kind: InsanityKind
  /** Null only for a permanent insanity that the GM has given no form. */
  effect: string | null
  beganAt: number
  /** Null for permanent insanity. */
  endsAt: number | null
  /** They have been woken from this faint. */
  woken?: boolean
}

export function isTemporary({ kind }: { kind: InsanityKind }): boolean {
  return kind === 'short' || kind === 'long'
}

export function isOutCold({ effect, woken }: Pick<Insanity, 'effect' | 'woken'>): boolean {
  return effect === 'faint' && !woken
}
