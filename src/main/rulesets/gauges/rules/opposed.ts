import type { CommandOf } from '../../../../shared/commands'
import { FUDGE_DICE } from '../../../../shared/rulesets/gauges/fudge'
import { enterSession } from '../../../engine/clock'
import type { GaugesCharacter, GaugesTurn } from '../state'
import { bearers, findGauge, gaugeOf, penaltyOf, traitOf } from './gauge'
import { addMarks } from './marks'

type Opposition = CommandOf<'oppose'>

export function marksFor(
  margin: number,
  { offence, defence }: Pick<Opposition, 'offence' | 'defence'>,
): number {
  return margin > 0 ? Math.max(0, margin + offence - defence) : 0
}

/** The trait that the GM named or gave; failing that the gauge's first governing trait, or Fair. */
export function resistingLevel(
  character: GaugesCharacter,
  { kind, resist }: Pick<Opposition, 'kind' | 'resist'>,
): number {
  const trait = resist ?? findGauge(character, kind)?.traits[0] ?? 0
  return typeof trait === 'number' ? trait : traitOf(character, trait, 'resist')
}

export function oppose(turn: GaugesTurn, opposition: Opposition): void {
  const { kind, offence } = opposition
  const sides = bearers(turn, opposition.who, kind).map((who) => ({
    who,
    trait: resistingLevel(turn.character(who), opposition),
  }))
  enterSession(turn, opposition.after)
  for (const { who, trait } of sides) {
    const gauge = gaugeOf(turn, who, kind)
    const penalty = opposition.penalised ? penaltyOf(turn.world, gauge) : 0
    const level = trait + penalty
    const defence = opposition.defence + gauge.defence
    const opponent = opposition.opponent + turn.roll(who, 'opponent', FUDGE_DICE, '', opposition.opponent)
    const resist = level + turn.roll(who, 'resist', FUDGE_DICE, '', level)
    const marks = marksFor(opponent - resist, { offence, defence })
    turn.emit({
      type: 'opposed',
      who,
      kind,
      opponent,
      resist,
      offence,
      defence,
      marks,
      ...(penalty !== 0 && { penalty }),
    })
    addMarks(turn, who, kind, marks)
  }
}

export function setDefence(turn: GaugesTurn, { who, kind, defence }: CommandOf<'gauge-defence'>): void {
  for (const id of bearers(turn, who, kind)) turn.emit({ type: 'gauge-defence-set', who: id, kind, defence })
}
