import type { CommandOf } from '../../../../shared/commands'
import { refuse } from '../../../../shared/result'
import { disorderTable, REACTIONS } from '../../../../shared/rulesets/bonds/disorders'
import { SOURCES, type Source } from '../../../../shared/rulesets/bonds/sources'
import type { Insanity } from '../../../../shared/rulesets/bonds/views'
import { effectsIn } from '../../../../shared/roll-tables'
import { HOUR } from '../../../../shared/time'
import { keysOf } from '../../../../shared/words'
import { requireEffect, rollEffect } from '../../../engine/rolling'
import { VETOES } from '../conditions'
import type { EventOf } from '../events'
import { agentOf, saneAgent, type BondsTurn } from '../state'
import { repress } from './bonds'
import { chooseAmong, resist } from './dice'
import { breakingPointFor, insanitiesOf } from './thresholds'

export function vetoed(turn: BondsTurn, who: string, kind: Insanity['kind']): boolean {
  const spared = turn.vetoes(who, VETOES[kind])
  if (spared) turn.emit({ type: 'bonds/vetoed', who, insanity: kind === 'disorder' ? 'indefinite' : kind })
  return spared
}

export function begin(
  turn: BondsTurn,
  who: string,
  form: Omit<Insanity, 'id' | 'beganAt'>,
  old?: true,
): void {
  const insanity = { id: turn.newId(`-${who}-${form.kind}`), ...form, beganAt: turn.world.clock }
  turn.emit({ type: 'bonds/insanity-began', who, insanity, ...(old && { old }) })
}

export function endInsanities(
  turn: BondsTurn,
  who: string,
  by: EventOf<'bonds/insanity-ended'>['by'],
  which: (insanity: Insanity) => boolean,
): void {
  for (const insanity of agentOf(turn, who).insanities.filter(which))
    turn.emit({ type: 'bonds/insanity-ended', who, insanity, by })
}

/** It lasts an hour from its latest cause. Tells whether it came. */
export function goInsane(turn: BondsTurn, who: string): boolean {
  if (vetoed(turn, who, 'temporary')) return false
  const [running] = insanitiesOf(agentOf(turn, who), 'temporary')
  const reaction = chooseAmong(turn, who, 'bonds/reaction', keysOf(REACTIONS), (each) => ({
    label: REACTIONS[each].name,
  }))
  const form = { endsAt: turn.world.clock + HOUR, ...(reaction && { reaction }) }
  if (running)
    turn.emit({ type: 'bonds/insanity-altered', who, insanity: { ...running, ...form }, renewed: true })
  else begin(turn, who, { kind: 'temporary', ...form })
  return true
}

/** Tells whether it brought a disorder. */
export function testBreakingPoint(turn: BondsTurn, who: string, source: Source): boolean {
  const agent = agentOf(turn, who)
  if (agent.sanity > agent.breakingPoint) return false
  turn.emit({ type: 'bonds/broke', who, breakingPoint: breakingPointFor(agent) })
  return gainDisorder(turn, who, source)
}

function gainDisorder(turn: BondsTurn, who: string, source: Source, effect?: string): boolean {
  if (vetoed(turn, who, 'disorder')) return false
  begin(turn, who, {
    kind: 'disorder',
    source,
    effect: effect ?? rollEffect(turn, who, disorderTable(source)),
  })
  const { motivations } = agentOf(turn, who)
  const lost = chooseAmong(turn, who, 'bonds/strike', motivations, ({ text, struck }) =>
    struck ? null : { label: text },
  )
  if (lost) {
    const left = motivations.map((each) => (each === lost ? { ...each, struck: true } : each))
    turn.emit({ type: 'bonds/motivations-set', who, motivations: left, struck: lost.text })
  }
  return true
}

function insanityNamed(turn: BondsTurn, who: string, id: string, field = 'insanity'): Insanity {
  return (
    agentOf(turn, who).insanities.find((each) => each.id === id && each.kind !== 'permanent') ??
    refuse('no-insanity', `${turn.character(who).name} has no such ${field}.`, field)
  )
}

export function startEpisode(turn: BondsTurn, { who, disorder, roll }: CommandOf<'bonds/episode'>): void {
  const { insanities } = saneAgent(turn, who)
  const { id, beganAt, ...form } = insanityNamed(turn, who, disorder, 'disorder')
  if (form.kind !== 'disorder') refuse('no-insanity', 'Only a disorder has acute episodes.', 'disorder')
  if (insanities.some(({ of }) => of === id))
    refuse('in-episode', 'That episode has not ended yet.', 'disorder')
  if ((roll && resist(turn, who, 'episode')) || repress(turn, who, 'an acute episode')) return
  if (!vetoed(turn, who, 'episode')) begin(turn, who, { ...form, kind: 'episode', of: id })
}

export function impose(turn: BondsTurn, { who, source, effect }: CommandOf<'bonds/impose'>): void {
  saneAgent(turn, who)
  if (!source) return void goInsane(turn, who)
  if (effect) requireEffect(turn.world, disorderTable(source), effect)
  gainDisorder(turn, who, source, effect)
}

export function alter(
  turn: BondsTurn,
  { who, insanity: id, reaction, effect }: CommandOf<'bonds/alter'>,
): void {
  const { name, ...old } = insanityNamed(turn, who, id)
  const source = SOURCES.find((each) =>
    effectsIn(disorderTable(each), turn.world.tables).includes(effect ?? ''),
  )
  const change =
    old.kind === 'temporary'
      ? reaction && { reaction }
      : old.kind === 'disorder' && source && { effect, source }
  if (!change) refuse('wrong-table', 'Choose a form that this insanity can take.', 'effect')
  turn.emit({ type: 'bonds/insanity-altered', who, insanity: { ...old, ...change } })
}

/** A disorder takes its episode with it. */
export function endInsanity(turn: BondsTurn, who: string, id: string, by: 'gm' | 'therapy'): void {
  insanityNamed(turn, who, id)
  endInsanities(turn, who, by, (each) => each.id === id || each.of === id)
}
