import { founding, type Founding } from '../../shared/founding'
import { STANDARD_RULES } from '../../shared/house-rules'
import { parse } from '../../shared/parse'
import { Roller } from '../engine/roller'
import { seededDice } from '../engine/dice'
import { Turn } from '../engine/turn'
import type { JournalRecord } from './records'
import { requireNoRivals } from './rivals'
import { RULEBOOK } from './rulebook'
import { Timeline } from './timeline'

/** A new campaign's journal. All its house rules are written out, so a later change of default leaves it alone. */
export function foundCampaign(given: Founding, at: number): JournalRecord[] {
  const { name, rulesets, rules, party, calendar } = parse(founding, given)
  const turn = new Turn(RULEBOOK.emptyWorld, {
    entry: 0,
    roller: new Roller(seededDice(0)),
    rulings: {},
    timeline: new Timeline(RULEBOOK),
  })
  RULEBOOK.play(turn, { type: 'house-rules', rules: STANDARD_RULES })
  const command = { type: 'house-rules', rules } as const
  RULEBOOK.play(turn, command)
  RULEBOOK.play(turn, { type: 'join', party })

  requireNoRivals(rulesets, turn.world)

  const stamp = { at, clock: 0, session: 1 }
  return [
    { seq: 0, type: 'action', ...stamp, command, rolls: [], events: turn.events },
    {
      seq: 1,
      type: 'annotation',
      ...stamp,
      annotation: { about: 'campaign', name, rulesets, ...(calendar && { calendar }) },
    },
  ]
}
