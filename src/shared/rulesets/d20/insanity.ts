import type { Effect, RollTable } from '../../conditions'
import { DISORDER_TABLE, DISORDERS } from '../../disorders'

const effect = (name: string, does: string, meaning: string, play: string, prompts: string[]): Effect => ({
  name,
  does,
  meaning,
  play,
  prompts,
})
const EPISODES = {
  faint: effect(
    'Fainted',
    'faints',
    'Out cold. A round’s effort wakes them, and they are shaken until the episode ends.',
    'Drop where you stand. On waking, ask what happened, and wish you had not.',
    ['Drops in the doorway', 'Falls with their eyes open', 'Goes down still holding the lamp'],
  ),
  screaming: effect(
    'Screaming',
    'screams',
    'Screams and cannot stop.',
    'Scream until you are out of breath, then breathe in.',
    [
      'Screams one name, over and over',
      'Screams in a voice that is not theirs',
      'Screams at the others to look away',
    ],
  ),
  flight: effect(
    'Fleeing',
    'flees in panic',
    'Runs from the horror by any way that is open.',
    'Drop what you carry and take the nearest way out, wherever it leads.',
    ['Bolts deeper into the dark', 'Runs for home', 'Claws at a locked door'],
  ),
  hysterics: effect(
    'Hysterics',
    'breaks into hysterics',
    'Laughs or sobs beyond all control.',
    'Try to say something sensible, and fail to get through it.',
    ['Laughs until it hurts', 'Sobs like a small child', 'Giggles at every blow'],
  ),
  babbling: effect(
    'Babbling',
    'babbles',
    'Words pour out, and none of them make sense.',
    'Talk fast and urgently, as if you had only to be understood.',
    [
      'Recites a nursery rhyme backwards',
      'Lists the names of the drowned',
      'Speaks a tongue that they never learned',
    ],
  ),
  phobia: effect(
    'Phobia',
    'is gripped by a phobia',
    'One fear takes over, and may freeze them in place.',
    'Fix on one thing in the scene, and do anything to keep away from it.',
    ['Terrified of the dark', 'Terrified of open water', 'Terrified of being touched'],
  ),
  homicidal: effect(
    'Homicidal',
    'attacks whoever is nearest',
    'Turns on the nearest creature, friend or foe.',
    'Go for whoever is closest. You are sure that you are saving yourself.',
    ['Sees its face on a friend', 'Must silence the witnesses', 'Means to spare them what is coming'],
  ),
  hallucinations: effect(
    'Hallucinating',
    'hallucinates',
    'Sees, hears or believes what is not so.',
    'Act on what you see, and be baffled that nobody else does.',
    ['Sees the walls breathing', 'Hears their mother in the next room', 'Feels insects under their clothes'],
  ),
  echoing: effect(
    'Echoing',
    'echoes those nearby',
    'Copies what others say or do.',
    'Repeat the last words that anyone says, and copy their hands.',
    ['Repeats every last word', 'Mirrors the creature’s movements', 'Answers in the speaker’s own voice'],
  ),
  'strange-appetite': effect(
    'Strange appetite',
    'craves what is not food',
    'Hungers for earth, slime or worse.',
    'Help yourself quietly, as if it were the most natural thing.',
    ['Eats grave earth by the handful', 'Gnaws the candles', 'Chews the pages of the book'],
  ),
  stupor: effect(
    'Stupor',
    'curls up in a stupor',
    'Lies curled up, unaware of anything.',
    'Make yourself small, and answer nobody.',
    ['Curled up under the table', 'Rocks, with their hands over their ears', 'Hugs their pack and hums'],
  ),
  catatonia: effect(
    'Catatonia',
    'turns catatonic',
    'Stands, and can be led, but starts nothing.',
    'Stay exactly as you are put. Go where you are led, and no further.',
    ['Frozen, still pointing at it', 'Stares at one spot on the wall', 'Holds any pose that they are given'],
  ),
  rituals: effect(
    'Rituals',
    'falls into compulsive rituals',
    'Must wash, count, pray or check, again and again.',
    'Do it before anything that matters. If you are interrupted, start again.',
    ['Counts every stair, twice', 'Washes until their hands are raw', 'Salts each threshold'],
  ),
  paranoia: effect(
    'Paranoia',
    'turns paranoid',
    'Trusts nobody, and finds plots everywhere.',
    'Ask why they want to know. Keep your back to the wall and your plans to yourself.',
    ['Sure that a companion serves it', 'Tests all food for poison', 'Sees the same stranger in every crowd'],
  ),
  'severe-phobia': effect(
    'Severe phobia',
    'is gripped by a severe phobia',
    'Needs a Will save at DC 20 to go near its object.',
    'Ask whether it is there before you go anywhere, and argue for another way.',
    ['Dreads wells and cellars', 'Dreads mirrors', 'Dreads the sound of bells'],
  ),
  'lucky-charm': effect(
    'Lucky charm',
    'clings to a lucky charm',
    'Helpless without one chosen thing or person.',
    'Touch it before every risk, and stop everything if it is out of sight.',
    [
      'Clings to a dead friend’s ring',
      'Will not let the lantern go out',
      'Must stay within reach of one companion',
    ],
  ),
  psychosomatic: effect(
    'Psychosomatic',
    'loses a sense or a limb’s use',
    'Blind, deaf or lame, with nothing wrong in the body.',
    'Play it as real, because to you it is.',
    ['Blind since the moment they saw it', 'Deaf since it spoke', 'Cannot move the arm that touched it'],
  ),
  tremors: effect(
    'Tremors',
    'shakes with tremors',
    '−4 on attacks, checks and saves that are not purely mental.',
    'Spill, fumble and hide your hands. Say that it is only the cold.',
    [
      'Hands too unsteady to write',
      'Teeth that will not stop chattering',
      'A twitch that keeps time with something',
    ],
  ),
  amnesia: effect(
    'Amnesia',
    'loses their memory',
    'Loved ones are forgotten first. No Knowledge skills.',
    'Be polite to your friends, as you would be to strangers.',
    ['Has forgotten their own family', 'Believes that it is ten years ago', 'Remembers nothing but the door'],
  ),
  psychosis: effect(
    'Psychosis',
    'suffers bouts of psychosis',
    'Loses hold of what is real, in bouts.',
    'Be yourself for most of a scene, then follow a logic that nobody else can.',
    ['Believes that they never got out', 'Takes orders from the fire', 'Thinks that the others are ghosts'],
  ),
  mute: effect('Mute', 'falls mute', 'Can neither speak nor write.', 'Use only gestures, at the table too.', [
    'Mouths words, and no sound comes',
    'Afraid of what would speak instead',
    'Can only draw the same shape',
  ]),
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
