import { keysOf } from '../../words'

export interface Effect {
  name: string
  /** Follows a character's name: "Tobren flees in panic". */
  does: string
  meaning: string
}

const effect = (name: string, does: string, meaning: string): Effect => ({ name, does, meaning })
const form = (name: string, noun: string, meaning: string): Effect => ({
  name,
  does: `develops ${noun}`,
  meaning,
})

export const EFFECTS = {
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

  anxiety: form(
    'Anxiety disorder',
    'an anxiety disorder',
    'Dread that will not lift: panics, phobias, obsessions.',
  ),
  dissociative: form('Dissociative disorder', 'a dissociative disorder', 'Memory or the self comes apart.'),
  eating: form('Eating disorder', 'an eating disorder', 'Starves or gorges, to the body’s harm.'),
  'impulse-control': form(
    'Impulse-control disorder',
    'an impulse-control disorder',
    'Cannot resist rage, theft, fire or a wager.',
  ),
  mood: form(
    'Mood disorder',
    'a mood disorder',
    'Sinks into despair, soars into mania, or swings between them.',
  ),
  personality: form(
    'Personality disorder',
    'a personality disorder',
    'One trait hardens until it rules every dealing.',
  ),
  psychosexual: form(
    'Psychosexual disorder',
    'a psychosexual disorder',
    'Desire is lost or becomes a torment. Agree on it with the player first.',
  ),
  psychospecies: form(
    'Psychospecies disorder',
    'a psychospecies disorder',
    'A madness known only among the character’s own people.',
  ),
  psychotic: form('Psychotic disorder', 'a psychotic disorder', 'Lives among voices and false certainties.'),
  sleep: form('Sleep disorder', 'a sleep disorder', 'Sleeplessness, night terrors or sleepwalking.'),
  somatoform: form(
    'Somatoform disorder',
    'a somatoform disorder',
    'Pain and sickness that no healer can find.',
  ),
  'substance-abuse': form('Substance abuse', 'an addiction', 'Needs drink or a drug to get through the day.'),
  other: form('Other disorder', 'a rare disorder', 'Megalomania, or another madness of the GM’s choosing.'),
} satisfies Record<string, Effect>

export type EffectId = keyof typeof EFFECTS
export const EFFECT_IDS = keysOf(EFFECTS)

export const TABLE_NAMES = ['shortEffect', 'longEffect', 'disorder'] as const
export type TableName = (typeof TABLE_NAMES)[number]

/** A row holds up to its number on d%. The last short row sends the roller to the long table. */
export type Row = readonly [upTo: number, result: EffectId | 'longEffect']

// prettier-ignore
export const TABLES: Record<TableName, readonly Row[]> = {
  shortEffect: [
    [20, 'faint'], [30, 'screaming'], [40, 'flight'], [50, 'hysterics'], [55, 'babbling'], [60, 'phobia'],
    [65, 'homicidal'], [70, 'hallucinations'], [75, 'echoing'], [80, 'strange-appetite'], [90, 'stupor'],
    [99, 'catatonia'], [100, 'longEffect'],
  ],
  longEffect: [
    [10, 'rituals'], [20, 'hallucinations'], [30, 'paranoia'], [45, 'severe-phobia'], [55, 'lucky-charm'],
    [65, 'psychosomatic'], [75, 'tremors'], [85, 'amnesia'], [90, 'psychosis'], [95, 'mute'], [100, 'catatonia'],
  ],
  disorder: [
    [15, 'anxiety'], [20, 'dissociative'], [25, 'eating'], [30, 'impulse-control'], [35, 'mood'],
    [45, 'personality'], [50, 'psychosexual'], [55, 'psychospecies'], [70, 'psychotic'], [80, 'sleep'],
    [85, 'somatoform'], [95, 'substance-abuse'], [100, 'other'],
  ],
}

export function effectsIn(table: TableName): EffectId[] {
  return TABLES[table].flatMap(([, result]) => (result === 'longEffect' ? [] : [result]))
}

/** An episode is short up to this on the `kind` roll, and long above it. */
export const SHORT_UP_TO = 80

export const INSANITY_KINDS = ['short', 'long', 'indefinite', 'permanent'] as const
export type InsanityKind = (typeof INSANITY_KINDS)[number]

export const INSANITIES: Record<InsanityKind, { name: string; table: TableName }> = {
  short: { name: 'Short episode', table: 'shortEffect' },
  long: { name: 'Long episode', table: 'longEffect' },
  indefinite: { name: 'Indefinite insanity', table: 'disorder' },
  permanent: { name: 'Permanent insanity', table: 'disorder' },
}

export interface Insanity {
  id: string
  kind: InsanityKind
  /** Null only for a permanent insanity that the GM has given no form. */
  effect: EffectId | null
  beganAt: number
  /** Null for permanent insanity. */
  endsAt: number | null
}

export function isTemporary({ kind }: { kind: InsanityKind }): boolean {
  return kind === 'short' || kind === 'long'
}

export function nameOf({ kind, effect }: Pick<Insanity, 'kind' | 'effect'>): string {
  return effect ? EFFECTS[effect].name : INSANITIES[kind].name
}
