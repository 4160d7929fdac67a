import type { Contents } from '../../../reference/contents'

export const contents = {
  titles: { gauges: 'Record gauges' },
  credit:
    'Record gauges come from the _Creative Reckoning_ blog, and are made for _Fudge_, by Steffan O’Sullivan.',
  rulings: [
    {
      topic: 'gauges',
      title: 'The final state',
      ruling:
        'It is offered once there are more marks than the fifth level has boxes. Only the GM declares it.',
      reason:
        'The fifth level has no end, so no count of marks can decide. Running out of boxes is the natural moment to ask, and taking a character away is too grave to happen unasked.',
    },
    {
      topic: 'gauges',
      title: 'The last two penalties',
      ruling: 'The penalty stays at −2 on the fourth and fifth levels.',
      reason:
        'The source describes those levels but puts no number on them. Getting worse should not lift a penalty, and a larger one would be our invention.',
    },
  ],
} satisfies Contents
