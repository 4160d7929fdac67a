import type { ImportRow } from '../../shared/api/exchange'
import { newCharacter, type NewCharacter, type System } from '../../shared/commands'
import type { HouseRules } from '../../shared/house-rules'
import { attempt } from '../../shared/result'
import { Cup } from '../engine/cup'
import { join } from '../engine/party'
import { Turn } from '../engine/turn'
import { EMPTY_WORLD, type Character } from '../engine/world'
import { parseTraitLevel, parseTraits, parseWhole } from './cells'
import type { Row } from './row'

const FIELDS = {
  name: 'Name',
  player: 'Player',
  level: 'Level',
  wisdom: 'Wisdom',
  sanity: 'Sanity',
  healRanks: 'Heal ranks',
  healBonus: 'Heal bonus',
  drain: 'Wisdom drain',
  damage: 'Wisdom damage',
  substitute: 'Substitute ability',
  traits: 'Traits',
  notes: 'Notes',
} as const

export type PartyField = (typeof FIELDS)[keyof typeof FIELDS] | 'A trait'

/** A blank cell stays blank: the rules give what a new character starts with. */
export function readCharacter(
  row: Row<PartyField>,
  system: System,
  rules: HouseRules,
): ImportRow<NewCharacter> {
  const name = row.line('Name')
  const traits = [
    ...(row.read('Traits', parseTraits) ?? []),
    ...row.readAll('A trait', (cell, name) => ({ name, level: parseTraitLevel(cell) })),
  ]
  const draft = {
    name,
    player: row.line('Player') || undefined,
    notes: row.text('Notes') || undefined,
    traits: traits.length > 0 ? traits : undefined,
    ...(system === 'fudge' ? {} : readScores(row, system)),
  }
  const character = row.check(newCharacter, draft, FIELDS)
  const joined = character && attempt(() => rehearseJoining(character, rules))
  if (joined?.ok === false) {
    const { field = '', message } = joined.refusal
    row.fault(FIELDS[field.split('.').at(-1) as keyof typeof FIELDS] ?? 'Name', message)
  }
  return row.finish(name, character)
}

/** The character as they would join, by the rule that Add runs. Throws its refusal. */
export function rehearseJoining(character: NewCharacter, rules: HouseRules): Character | undefined {
  const cup = new Cup(() => {
    throw new Error('Joining rolls no dice.')
  })
  const turn = new Turn({ ...EMPTY_WORLD, rules }, { entry: 0, cup, rulings: {}, pastLoss: () => undefined })
  join(turn, { type: 'join', party: [character] })
  return turn.world.party[0]
}

function readScores(row: Row<PartyField>, system: System): Partial<NewCharacter> {
  const scores = {
    level: row.read('Level', parseWhole),
    wisdom: row.read('Wisdom', parseWhole),
    sanity: row.read('Sanity', parseSanity),
    healRanks: row.read('Heal ranks', parseRanks),
    healBonus: row.read('Heal bonus', parseWhole),
    drain: row.read('Wisdom drain', parseWhole),
    damage: row.read('Wisdom damage', parseWhole),
    substitute: row.read('Substitute ability', parseWhole),
  }
  if (scores.wisdom === undefined && (system === 'd20' || scores.sanity !== undefined)) {
    row.fault('Wisdom', 'Wisdom is missing.')
  }
  return scores
}

/** Sheets often give the score with its maximum: 41/50. */
function parseSanity(cell: string): number {
  const [, current = '', maximum = ''] = /^(\S+) ?\/ ?(\d+)$/.exec(cell) ?? []
  return parseWhole(current && parseWhole(current) <= Number(maximum) ? current : cell)
}

/** A cross-class skill comes in half ranks, and the half counts for nothing. */
function parseRanks(cell: string): number {
  return parseWhole(cell.replace(/(?<=\d)(?:[.,]50?|½)$/, ''))
}
