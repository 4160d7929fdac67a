import type { Effect, RollTable } from './conditions'

const form = (name: string, noun: string, meaning: string, play: string, prompts: string[]): Effect => ({
  name,
  does: `develops ${noun}`,
  meaning,
  play,
  prompts,
})

export const DISORDERS = {
  anxiety: form(
    'Anxiety disorder',
    'an anxiety disorder',
    'Dread that will not lift: panics, phobias, obsessions.',
    'Check the exits, expect the worst, and ask for reassurance that never lasts.',
    [
      'Cannot bear to have a door behind them',
      'Certain that the next night is their last',
      'Panics at the sound of running water',
    ],
  ),
  dissociative: form(
    'Dissociative disorder',
    'a dissociative disorder',
    'Memory or the self comes apart.',
    'Lose stretches of time, and speak of your own deeds as if someone else did them.',
    [
      'Answers to a dead sibling’s name',
      'Wakes miles from where they slept',
      'Does not know the face in the mirror',
    ],
  ),
  eating: form(
    'Eating disorder',
    'an eating disorder',
    'Starves or gorges, to the body’s harm.',
    'Make every meal a small scene: find excuses, hide food, watch others eat.',
    ['Sure that all cooked food is tainted', 'Eats for the thing inside them', 'Hoards bread until it rots'],
  ),
  'impulse-control': form(
    'Impulse-control disorder',
    'an impulse-control disorder',
    'Cannot resist rage, theft, fire or a wager.',
    'Hold out while the pressure builds, give in at a bad moment, and be sorry after.',
    ['Pockets keys, any keys', 'Must see something burn each night', 'Will stake anything on a coin'],
  ),
  mood: form(
    'Mood disorder',
    'a mood disorder',
    'Sinks into despair, soars into mania, or swings between them.',
    'Choose each morning whether nothing is worth doing or nothing can go wrong.',
    [
      'Has already written their own eulogy',
      'Sleepless with a grand design',
      'Mourns friends who are still alive',
    ],
  ),
  personality: form(
    'Personality disorder',
    'a personality disorder',
    'One trait hardens until it rules every dealing.',
    'Take one thing that was always true of you, and let it settle every argument.',
    [
      'Keeps a ledger of every slight',
      'Cannot decide anything alone',
      'Feels nothing for anyone, and says so',
    ],
  ),
  psychosexual: form(
    'Psychosexual disorder',
    'a psychosexual disorder',
    'Desire is lost or becomes a torment.',
    'Agree on it and its limits with the table first, and play the distance that it puts between people.',
    [
      'Flinches from a loved one’s touch',
      'Pines for the figure in the portrait',
      'Has sworn never to be close to anyone',
    ],
  ),
  psychospecies: form(
    'Psychospecies disorder',
    'a psychospecies disorder',
    'A madness known only among the character’s own people.',
    'Take something that your people are proud of, and carry it much too far.',
    [
      'Must dig, wherever they camp',
      'Hears the ancestors finding fault',
      'Believes that they are the last of their kind',
    ],
  ),
  psychotic: form(
    'Psychotic disorder',
    'a psychotic disorder',
    'Lives among voices and false certainties.',
    'Be calm and reasonable about the one thing that is not true.',
    [
      'Hears a dead love calling from the well',
      'Reads orders in the flight of birds',
      'Knows that a friend has been replaced',
    ],
  ),
  sleep: form(
    'Sleep disorder',
    'a sleep disorder',
    'Sleeplessness, night terrors or sleepwalking.',
    'Volunteer for every watch, lose the thread of talk, and dread the dark hours.',
    [
      'Dreams of the same staircase, one step lower each night',
      'Walks towards the sea while asleep',
      'Wakes screaming an hour before dawn',
    ],
  ),
  somatoform: form(
    'Somatoform disorder',
    'a somatoform disorder',
    'Pain and sickness that no healer can find.',
    'Describe the symptom exactly, and resent everyone who finds nothing.',
    [
      'Feels something moving under a rib',
      'Still burns where it touched them',
      'Sure that their bones are turning to glass',
    ],
  ),
  'substance-abuse': form(
    'Substance abuse',
    'an addiction',
    'Needs drink or a drug to get through the day.',
    'Always know how much is left, and have a good reason for the next one.',
    [
      'Cannot sleep without laudanum',
      'Drinks until the whispering stops',
      'Chews the grey leaf that the cultists used',
    ],
  ),
  other: form(
    'Other disorder',
    'a rare disorder',
    'Megalomania, or another madness too rare to have a name.',
    'Settle on one fixed idea with the GM, and let it explain everything.',
    [
      'Chosen to rule what comes after',
      'Believes that they died down there',
      'Becomes a wolf, they say, at the full moon',
    ],
  ),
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
