import type { Contents } from '../../../reference/contents'

export const contents = {
  titles: {
    scores: 'Scores',
    checks: 'Checks and losses',
    temporary: 'Temporary insanity',
    indefinite: 'Indefinite insanity',
    slide: 'The slide',
    time: 'Time',
    recovery: 'Recovery',
    spells: 'Spells',
    losses: 'Suggested losses',
  },
  appendices: ['losses'],
  credit:
    'The Sanity rules are adapted from the Sanity variant in _Unearthed Arcana_, which is Open Game Content.',
  rulings: [
    {
      topic: 'scores',
      title: 'Where a mind is lost',
      ruling: 'The point of no return is minus lasting Wisdom. A house rule can move it.',
      reason:
        'The source names three scores in three places: minus Wisdom, −10, and anything under 0. The first comes from its fullest passage. Under the last, a slide would be over in one round, and there would be nobody below 0 left to stabilise.',
    },
    {
      topic: 'checks',
      title: 'Points lost',
      ruling:
        'With a substitute ability, the points lost are starting Sanity less current Sanity, and never fewer than 0.',
      reason:
        'A count of every point ever lost could only grow, so no recovery would mend the target. Measured from the start, it falls and rises with Sanity itself.',
    },
    {
      topic: 'temporary',
      title: 'A roll of 100',
      ruling: 'A short episode that borrows its effect from the long table still lasts only rounds.',
      reason:
        'Its length has been rolled already. The last row is there to widen the choice of effects, and should not turn a minute into days.',
    },
    {
      topic: 'indefinite',
      title: 'A fifth of what?',
      ruling:
        'The tally is measured against the Sanity that the character would have without the losses on it.',
      reason:
        'The source speaks only of current Sanity, which shrinks with every loss. Counted our way, losses do not move the mark, and ten points weigh the same whether they come at once or one by one.',
    },
    {
      topic: 'indefinite',
      title: 'One at a time',
      ruling:
        'If someone already indefinitely insane fills the tally again, it is noted in the log and the tally is emptied. They gain no second disorder and no more months.',
      reason:
        'At low Sanity almost any loss fills the tally. Were each to add months, one bad night would put a character out of the game for years.',
    },
    {
      topic: 'slide',
      title: 'Any gain stops it',
      ruling: 'Regaining even one point stops the slide, though Sanity may still be below 0.',
      reason:
        'The slide is the mind’s version of bleeding to death, and in d20 any healing stops the bleeding. Otherwise a small restoration would be lost again within a few rounds.',
    },
    {
      topic: 'slide',
      title: 'The retired are left in peace',
      ruling:
        'Nothing happens to someone who has retired. Their slide stops, nothing more is logged of them, and they hold up no downtime.',
      reason:
        'Their story is over. A slide that ran on out of sight would stop the clock for everyone else, and change an ending that the table had already settled.',
    },
    {
      topic: 'time',
      title: 'The clock waits for a slide',
      ruling:
        'If a slide begins or resumes while time is passing, the clock stops there, once all else due at that moment has happened.',
      reason:
        'A slide is over in a minute or two. A day skipped in one click would otherwise cost a character whom a friend could have saved.',
    },
    {
      topic: 'recovery',
      title: 'Unfit healers',
      ruling:
        'Nobody who is sliding or insane can treat another, even while calmed. The GM may allow it all the same.',
      reason:
        'Nearly every result on the tables rules out patient, skilled work, and calm emotions only hides the symptoms. The few exceptions are best left to the GM.',
    },
    {
      topic: 'recovery',
      title: 'Stabilising at 0',
      ruling: 'Someone who is sliding at exactly 0 can be stabilised.',
      reason:
        'The slide starts at 0. The healer should not have to stand by for a round until the patient is worse.',
    },
    {
      topic: 'spells',
      title: 'Heal and the slide',
      ruling: 'The heal spell brings anyone at 0 or less to 0, and stops the slide.',
      reason:
        'It lifts permanent insanity but grants no points, which would leave its patient at the point of no return. It should also do no less than a Heal check does.',
    },
    {
      topic: 'spells',
      title: 'Calm emotions',
      ruling: 'Calm emotions masks indefinite insanity too.',
      reason:
        'It masks both a passing episode and permanent insanity, so it would be strange for it to fail on what lies between them.',
    },
    {
      topic: 'spells',
      title: 'Curing the incurable',
      ruling:
        'Heal, greater restoration, limited wish, wish and miracle all lift permanent insanity. A house rule keeps that for the last two.',
      reason:
        'In one place the source says that nothing cures it, in another that these five do, and elsewhere it mentions the cure under only two of them. The list of five is its most direct word on the question, and the kindest.',
    },
  ],
} satisfies Contents
