import type { Effect, RollTable } from './conditions'

const form = (name: string, noun: string, meaning: string): Effect => ({
  name,
  does: `develops ${noun}`,
  meaning,
})

export const DISORDERS = {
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
}

/** The forms of a lasting madness, for any ruleset that needs them. */
// prettier-ignore
export const DISORDER_TABLE: RollTable = {
  name: 'Disorder',
  results: 'Forms of insanity',
  dice: '1d100',
  rows: [
    [15, 'anxiety'], [20, 'dissociative'], [25, 'eating'], [30, 'impulse-control'], [35, 'mood'],
    [45, 'personality'], [50, 'psychosexual'], [55, 'psychospecies'], [70, 'psychotic'], [80, 'sleep'],
    [85, 'somatoform'], [95, 'substance-abuse'], [100, 'other'],
  ],
}
