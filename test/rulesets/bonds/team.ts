import type { CommandInput } from '../../../src/shared/commands'
import type { EnteredAgent } from '../../../src/shared/rulesets/bonds/commands'
import type { Source } from '../../../src/shared/rulesets/bonds/sources'
import type { BondsCard } from '../../../src/shared/rulesets/bonds/views'
import { seat } from '../../support/table'

export const ADA: EnteredAgent = {
  pow: 12,
  cha: 10,
  bonds: [{ name: 'Spouse' }, { name: 'Friend', score: 3 }],
}

/** Ada, with Sanity 60 and a breaking point of 48, and Bo like her if a second is given. */
export async function team(...changes: Partial<EnteredAgent>[]) {
  const party = (changes.length > 0 ? changes : [{}]).map((more, n) => ({
    name: ['Ada', 'Bo'][n],
    bonds: { ...ADA, ...more },
  }))
  const app = await seat({ rulesets: ['bonds'], party })
  const offers = () => app.table.amendable?.characters[0].offers ?? []
  return Object.assign(app, {
    ada: app.ids[0],
    agent: (place = 0) => (app.table.cards[place] as BondsCard).agent!,
    check: (loss: string, source: Source, rolls = {}) =>
      app.play({ type: 'bonds/check', who: [app.ids[0]], loss, source }, rolls),
    refusal: async (command: CommandInput) => {
      const result = await app.call('play.act', { command })
      return result.ok ? null : result.refusal
    },
    offers,
    /** Vetoes the first insanity in Ada's result. */
    veto() {
      const [{ who, conditions }] = app.table.amendable!.characters
      return app.amend({ change: 'veto', who, insanity: conditions[0].veto, vetoed: true })
    },
    /** Takes one of the offers on Ada's result. */
    take(label: string, rolls = {}) {
      const offer = offers().find((each) => each.label === label)
      if (!offer) throw new Error(`“${label}” is not among ${offers().map((each) => each.label)}.`)
      return 'amendment' in offer ? app.amend(offer.amendment, rolls) : app.play(offer.command, rolls)
    },
  })
}
