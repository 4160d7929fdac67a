import type { Contents } from '../../../reference/contents'

export const contents = {
  titles: {
    'bonds/scores': 'An agent’s scores',
    'bonds/checks': 'Checks by source',
    'bonds/bonds': 'Projecting and repressing',
    'bonds/insanity': 'Losing control',
    'bonds/disorders': 'Breaking points and disorders',
    'bonds/adaptation': 'Adaptation',
    'bonds/recovery': 'Sleep and home',
  },
  credit:
    'Bonds and Breaking Points was assembled from secondary sources, not from a book, and its words and tables are our own. Where your book differs, the last word is yours.',
  rulings: [
    {
      topic: 'bonds/scores',
      title: 'What exhaustion touches',
      ruling:
        'It lowers checks, pursuits that roll against Sanity, and the rolls to repress, to sleep and against an episode. In a check or a pursuit 01 still passes.',
      reason:
        'All of these are rolled against Sanity, which therapy and a new bond are not. Only checks and pursuits have criticals.',
    },
    {
      topic: 'bonds/checks',
      title: 'A loss that the GM changes',
      ruling: 'Halving or setting a loss comes before projecting.',
      reason: 'A player should know what is at stake before spending a bond on it.',
    },
    {
      topic: 'bonds/insanity',
      title: 'How long control is lost',
      ruling: 'The clock ends temporary insanity an hour after its latest cause, if the GM has not.',
      reason:
        'It is meant to last while the danger does, and one that is forgotten should not follow an agent home.',
    },
    {
      topic: 'bonds/disorders',
      title: 'What sets off an episode',
      ruling:
        'A loss of 2 or more brings a reminder of the agent’s disorders. Only the GM starts an episode.',
      reason: 'Printings differ on the trigger, and it often lies in the story and not in the dice.',
    },
  ],
} satisfies Contents
