import { z } from 'zod'
import type { CommandInput, System } from './commands'
import { id, notes, required } from './fields'
import {
  GAUGE_KINDS,
  ladderWord,
  opposition,
  trait,
  traitLevel,
  type GaugeKind,
} from './rulesets/gauges/fudge'
import type { PlannedHorror } from './plans'
import { modifier, sameName } from './words'

export const D20_KINDS = ['creature', 'shock', 'tome', 'spell'] as const
export const HORROR_KINDS = [...D20_KINDS, 'fudge'] as const
export type HorrorKind = (typeof HORROR_KINDS)[number]

export const MOST_HORRORS = 20_000

const entry = z.object({
  /** A draft with none is a new horror. */
  id: id.optional(),
  name: required('The name'),
  notes: notes.default(''),
  pinned: z.boolean().default(false),
})

const d20Horror = entry.extend({
  kind: z.enum(D20_KINDS),
  /** As typed or pasted in a draft, and in normal form once saved. */
  loss: z.string(),
  lingering: z.boolean().default(false),
})

const fudgeHorror = entry.extend({
  kind: z.literal('fudge'),
  /** A gauge's name, since a GM's own gauge has another id in each campaign. */
  gauge: required('The gauge', 40),
  opponent: traitLevel,
  offence: opposition.offence,
  /** The resisting trait; null is the one that governs the gauge. */
  resist: trait.shape.name.nullable().default(null),
})

export const horrorDraft = z.discriminatedUnion('kind', [d20Horror, fudgeHorror])
export type HorrorDraft = z.output<typeof horrorDraft>

export const horror = z.discriminatedUnion('kind', [d20Horror.extend({ id }), fudgeHorror.extend({ id })])
export type Horror = z.output<typeof horror>

export type HorrorCommand = Extract<CommandInput, { type: 'check' | 'oppose' }>

/** What happens when `who` meet a horror. Pass the campaign's `gaugeKinds`, so that its own are found. */
export function horrorCommand(
  horror: Horror,
  who: string[],
  gaugeKinds: readonly Pick<GaugeKind, 'id' | 'name'>[] = GAUGE_KINDS,
): HorrorCommand {
  const { name: cause } = horror
  if (horror.kind === 'fudge') {
    const { gauge, opponent, offence, resist } = horror
    const kind = gaugeKinds.find(({ name }) => sameName(name, gauge))?.id ?? gauge
    return { type: 'oppose', who, kind, opponent, offence, cause, ...(resist && { resist }) }
  }
  const { kind, loss, lingering } = horror
  return {
    type: 'check',
    who,
    loss,
    cause,
    ...(kind === 'creature' && { creature: cause }),
    ...(lingering && { lingering }),
  }
}

/** The same for every copy of one horror, whether it is in the library, a plan or the log. */
export function likeness(horror: HorrorCommand | PlannedHorror): string {
  const threat = horror.type === 'check' ? [horror.loss] : [horror.kind, horror.opponent, horror.offence ?? 0]
  return [horror.cause?.toLowerCase(), ...threat].join()
}

/** Whether a campaign of this system has any use for the horror. */
export function suits(horror: Pick<Horror, 'kind'>, system: System): boolean {
  return system === 'both' || (horror.kind === 'fudge') === (system === 'fudge')
}

/** "1/1d6", "1d4, no check" or "Great +1 against Soul". */
export function describeThreat(horror: HorrorDraft): string {
  if (horror.kind !== 'fudge') return describeLoss(horror.loss)
  const factor = horror.offence === 0 ? '' : `, offence ${modifier(horror.offence)}`
  return `${ladderWord(horror.opponent)} against ${horror.gauge}${factor}`
}

export function describeLoss(loss: string): string {
  return loss.includes('/') ? loss : `${loss}, no check`
}
