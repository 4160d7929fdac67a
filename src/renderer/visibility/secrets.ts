import type { Card } from '../../shared/views'
import { annotate, cardOf } from '../state'
import type { Action } from '../state/action'
import { log } from '../state/log.svelte'

/** The ids of a character's secret conditions that are, or are not yet, revealed. */
function secretsOf(card: Card | undefined, revealed: boolean): string[] {
  return card?.conditions.filter((one) => one.revealed === revealed).map(({ id }) => id) ?? []
}

/** What the eyes on the cards and in the log do, for the command bar. */
export const secretActions = [true, false].flatMap((revealed): Action[] => {
  const verb = revealed ? 'Reveal' : 'Hide'
  const shared = { group: 'Table', keywords: ['secret', 'players'] }
  return [
    {
      ...shared,
      id: `${verb}-cause`,
      label: `${verb} the latest result’s cause`,
      scope: 'app',
      applies: () => !!log()[0]?.cause && log()[0]?.revealed !== revealed,
      run() {
        const [latest] = log()
        return latest && annotate({ about: 'entry', id: latest.id, revealed })
      },
    },
    {
      ...shared,
      id: `${verb}-insanity`,
      label: `${verb} insanity`,
      scope: 'character',
      applies: (card) => secretsOf(card, !revealed).length > 0,
      run: ([who = '']) =>
        Promise.all(
          secretsOf(cardOf(who), !revealed).map((id) => annotate({ about: 'insanity', id, revealed })),
        ),
    },
  ]
})
