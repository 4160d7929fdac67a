import type { Effect, RollTable } from '../../conditions'

export const BOUT_TABLE = 'percentile/bout'
export const SUMMARY_TABLE = 'percentile/bout/summary'

const IN_ROUNDS: Record<string, Effect> = {
  'percentile/blank': {
    name: 'Blank',
    does: 'has no idea how they came here',
    meaning: 'Everything since they last felt safe is gone from their mind.',
    play: 'Ask where you are, and who these people are.',
    prompts: [
      'Thinks that it is still breakfast',
      'Believes that they are on the train down',
      'Asks for a friend who died an hour ago',
    ],
  },
  'percentile/body': {
    name: 'The body rebels',
    does: 'loses the use of a sense or a limb',
    meaning: 'Their eyes, their ears or a limb will not answer, though nothing is hurt.',
    play: 'Choose what has failed, and insist on it.',
    prompts: ['Cannot see', 'Hears only a ringing', 'Their legs will not hold them'],
  },
  'percentile/frenzy': {
    name: 'Frenzy',
    does: 'lashes out at whatever is nearest',
    meaning: 'They strike at anything in reach, and cannot tell friend from foe.',
    play: 'Attack the nearest thing, then the next.',
    prompts: ['Swings the lamp at anyone near', 'Fires at every shadow', 'Goes for the nearest throat'],
  },
  'percentile/distrust': {
    name: 'Distrust',
    does: 'sees a plot in every face',
    meaning: 'Everyone is in on it. They take no help and believe no word.',
    play: 'Accuse someone, and refuse whatever you are offered.',
    prompts: [
      'Sure that they were lured here',
      'Thinks that the flask was drugged',
      'Sees the others signalling',
    ],
  },
  'percentile/old-face': {
    name: 'An old face',
    does: 'takes someone here for someone else',
    meaning: 'Someone present becomes a person from their past, and is treated as that person deserves.',
    play: 'Call them by the other’s name, and settle old business.',
    prompts: ['Takes a friend for their father', 'Sees an old commander', 'Greets a lost sweetheart'],
  },
  'percentile/collapse': {
    name: 'Collapse',
    does: 'drops senseless',
    meaning: 'They fall where they stand, and cannot be roused.',
    play: 'Say nothing until you come round.',
    prompts: ['Drops on the stairs', 'Falls across the doorway', 'Sinks down with their eyes open'],
  },
  'percentile/flight': {
    name: 'Flight',
    does: 'bolts',
    meaning: 'They get away by the quickest means, whoever is left behind.',
    play: 'Run, and do not look back.',
    prompts: ['Takes the only motor car', 'Runs out across the marsh', 'Goes through the window'],
  },
  'percentile/hysteria': {
    name: 'Hysteria',
    does: 'cannot stop laughing or weeping',
    meaning: 'They laugh, sob or scream, and can do nothing else.',
    play: 'Answer everything with laughter or tears.',
    prompts: ['Laughs until they retch', 'Weeps for their mother', 'Screams one word'],
  },
  'percentile/terror': {
    name: 'A new terror',
    does: 'is seized by a new terror',
    meaning: 'They gain a phobia, and for now they see its object everywhere.',
    play: 'Point at it, and beg the others to keep it away.',
    prompts: ['Sees deep water everywhere', 'Sees rats in every corner', 'Sees faces in the glass'],
  },
  'percentile/obsession': {
    name: 'A new obsession',
    does: 'is seized by a new obsession',
    meaning: 'They gain a mania, and for now they must indulge it.',
    play: 'Drop everything else, and do it now.',
    prompts: ['Must count everything', 'Must light every lamp', 'Must copy out the symbol'],
  },
}

const IN_SUMMARY: Record<string, Effect> = {
  'percentile/lost-hours': {
    name: 'Lost hours',
    does: 'wanders off, and forgets it all',
    meaning: 'They come to in a strange place, slow to recall even their name.',
    play: 'Tell the table the last thing that you remember.',
    prompts: ['Wakes in a church pew', 'Wakes in a rowing boat', 'Wakes in a stranger’s kitchen'],
  },
  'percentile/robbed': {
    name: 'Robbed',
    does: 'wanders off, and is robbed',
    meaning: 'They come to unharmed, with empty pockets.',
    play: 'Go through your pockets, and say what you miss most.',
    prompts: ['The notebook is gone', 'Their wedding ring is gone', 'Left with no coat or shoes'],
  },
  'percentile/hurt': {
    name: 'Hurt',
    does: 'wanders off, and comes to harm',
    meaning: 'They come to cut and bruised, and cannot say who did it.',
    play: 'Describe the hurt that you cannot explain.',
    prompts: ['Rope burns on both wrists', 'A bite that no dog made', 'A cut, neatly stitched'],
  },
  'percentile/wreckage': {
    name: 'Wreckage',
    does: 'goes on a rampage',
    meaning: 'They come to among broken things, and perhaps broken people.',
    play: 'Say what you find on your hands.',
    prompts: ['A hotel room in splinters', 'Every mirror in the house broken', 'Blood on their cuffs'],
  },
  'percentile/zeal': {
    name: 'Zeal',
    does: 'is carried away by a conviction',
    meaning: 'They act on one of their beliefs, in public and far past all sense.',
    play: 'Choose the belief, and say how far you took it.',
    prompts: [
      'Preaches on the town hall steps',
      'Burns the library’s catalogue',
      'Gives away all their money',
    ],
  },
  'percentile/pilgrimage': {
    name: 'Pilgrimage',
    does: 'sets out to find someone',
    meaning: 'They make for a person from their past, whatever the distance or the welcome.',
    play: 'Say whom you went to, and what you wanted of them.',
    prompts: ['At an old teacher’s door', 'Outside a former lover’s house', 'Beside a brother’s grave'],
  },
  'percentile/locked-up': {
    name: 'Locked up',
    does: 'is taken away and locked up',
    meaning: 'They come to in a cell or on a ward, with questions to answer.',
    play: 'Decide what you tell the people who hold the key.',
    prompts: ['In the county asylum', 'In a police cell', 'In a farmer’s cellar'],
  },
  'percentile/far-away': {
    name: 'Far away',
    does: 'runs, and keeps on running',
    meaning: 'They come to a long way off, and still travelling.',
    play: 'Say what you were riding, and which way.',
    prompts: ['On the night mail north', 'In the hold of a ferry', 'On foot, twenty miles out'],
  },
  'percentile/hiding': {
    name: 'In hiding',
    does: 'hides from a new terror',
    meaning: 'They gain a phobia, and come to barricaded against its object.',
    play: 'Say where you hid, and from what.',
    prompts: [
      'In the attic, away from the drains',
      'In a wardrobe, away from the moon',
      'In a bright room, with the door nailed',
    ],
  },
  'percentile/binge': {
    name: 'Possessed by an urge',
    does: 'gives way to a new obsession',
    meaning: 'They gain a mania, and come to having spent the hours on it.',
    play: 'Say what you are surrounded by when you come to.',
    prompts: ['Among hundreds of the same drawing', 'In a pit of their own digging', 'Among stolen clocks'],
  },
}

export const BOUT_EFFECTS = { ...IN_ROUNDS, ...IN_SUMMARY }

function tenRows(name: string, results: string, effects: Record<string, Effect>): RollTable {
  return { name, results, dice: '1d10', rows: Object.keys(effects).map((id, place) => [place + 1, id]) }
}

export const BOUT_TABLES = {
  [BOUT_TABLE]: tenRows('Bout', 'Bouts of madness', IN_ROUNDS),
  [SUMMARY_TABLE]: tenRows('Bout in summary', 'Bouts told in summary', IN_SUMMARY),
}

/** The rows that leave something lasting. */
export const LEAVES: Record<string, 'phobia' | 'mania'> = {
  'percentile/terror': 'phobia',
  'percentile/hiding': 'phobia',
  'percentile/obsession': 'mania',
  'percentile/binge': 'mania',
}
