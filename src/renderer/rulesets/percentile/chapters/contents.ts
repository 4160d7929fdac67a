import type { Contents } from '../../../reference/contents'

export const contents = {
  titles: {
    'percentile/scores': 'POW, INT and Mythos',
    'percentile/checks': 'Checks and fumbles',
    'percentile/insanity': 'Insanity and bouts',
    'percentile/lore': 'Delusions and books',
    'percentile/recovery': 'Rest and care',
  },
  credit:
    'Percentile Sanity was assembled from secondary sources, not from any rulebook, and is in our own words.',
  rulings: [
    {
      topic: 'percentile/checks',
      title: 'A modifier and a fumble',
      ruling: 'The GM’s modifier moves the target, but fumbles still go by Sanity itself, and never pass.',
      reason: 'A fumble belongs to the mind that makes it, however mild the sight.',
    },
    {
      topic: 'percentile/insanity',
      title: 'How long a day is',
      ruling: 'The day’s tally is emptied by a safe rest, or else 24 hours after its first loss.',
      reason: 'The GM decides what a day is, and a forgotten rest should not drive anyone mad a week later.',
    },
    {
      topic: 'percentile/insanity',
      title: 'Insight from madness',
      ruling: 'Mythos rises when an insanity begins. A further bout within it adds nothing.',
      reason:
        'Any loss brings the insane a bout, so counting each would teach more in an evening than a library.',
    },
    {
      topic: 'percentile/lore',
      title: 'Reading a tome again',
      ruling: 'A second first reading of the same tome costs its loss, and teaches nothing.',
      reason: 'Otherwise one thin book, skimmed often enough, would teach the whole Mythos.',
    },
    {
      topic: 'percentile/recovery',
      title: 'A setback in care',
      ruling: 'After a setback in private care or an institution, the next month of that care is lost.',
      reason: 'A patient who has turned against the treatment needs time to take it up again.',
    },
  ],
} satisfies Contents
