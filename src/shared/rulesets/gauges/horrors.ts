import { z } from 'zod'
import { required } from '../../fields'
import { anyHorror, anyThreat, type HorrorRules } from '../../threat'
import { modifier, sameName } from '../../words'
import { GAUGE_KINDS, ladderWord, opposition, trait, traitLevel, type GaugeKind } from './fudge'

const threat = anyThreat.extend({ type: z.literal('oppose'), ...opposition })
export type PlannedOpposition = z.output<typeof threat>

const horror = anyHorror.extend({
  kind: z.literal('fudge'),
  /** A gauge's name, since a GM's own gauge has another id in each campaign. */
  gauge: required('The gauge', 40),
  opponent: traitLevel,
  offence: opposition.offence,
  /** The resisting trait; null is the one that governs the gauge. */
  resist: trait.shape.name.nullable().default(null),
})
export type FudgeHorror = z.output<typeof horror>

export const gaugesHorrors: HorrorRules<typeof threat, typeof horror> = {
  threat,
  horror,
  kinds: { fudge: { one: 'Fudge horror', many: 'Fudge' } },

  threatOf({ name: cause, gauge, opponent, offence, resist }, game) {
    const kind = kindsIn(game).find(({ name, removed }) => !removed && sameName(name, gauge))?.id ?? gauge
    return { type: 'oppose', kind, opponent, offence, cause, ...(resist && { resist }) }
  },

  describe({ kind, opponent, offence }, game) {
    const gauge = kindsIn(game).find(({ id }) => id === kind)?.name ?? kind
    return `${ladderWord(opponent)} against ${gauge}${offence ? `, offence ${modifier(offence)}` : ''}`
  },

  brief: ({ gauge }) => gauge,
  likeness: ({ kind, opponent, offence = 0 }) => [kind, opponent, offence],
}

type Kind = GaugeKind & { removed?: boolean }

function kindsIn({ gaugeKinds = [] }: { gaugeKinds?: readonly Kind[] }): Kind[] {
  return [...gaugeKinds, ...GAUGE_KINDS]
}
