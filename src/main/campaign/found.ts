import { founding, type Founding } from '../../shared/founding'
import { STANDARD_RULES } from '../../shared/house-rules'
import { parse } from '../../shared/parse'
import { Cup } from '../engine/cup'
import { seededDice } from '../engine/dice'
import { play } from '../engine/play'
import { Turn } from '../engine/turn'
import { EMPTY_WORLD } from '../engine/world'
import type { JournalRecord } from './records'

/** A new campaign's journal. All its house rules are written out, so a later change of default leaves it alone. */
export function foundCampaign(given: Founding, at: number): JournalRecord[] {
  const { name, rulesets, rules, party } = parse(founding, given)
  const turn = new Turn(EMPTY_WORLD, {
    entry: 0,
    cup: new Cup(seededDice(0)),
    rulings: {},
    pastLoss: () => undefined,
  })
  play(turn, { type: 'house-rules', rules: STANDARD_RULES }, false)
  const command = { type: 'house-rules', rules } as const
  play(turn, command, false)
  play(turn, { type: 'join', party }, false)

  const stamp = { at, clock: 0, session: 1 }
  return [
    { seq: 0, type: 'action', ...stamp, command, rolls: [], events: turn.events },
    { seq: 1, type: 'annotation', ...stamp, annotation: { about: 'campaign', name, rulesets } },
  ]
}
