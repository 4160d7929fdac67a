import type { ColumnChoices, ImportPreview, ImportRow } from '../../shared/api/exchange'
import type { NewCharacter, System } from '../../shared/commands'
import { STANDARD_RULES, type HouseRules } from '../../shared/house-rules'
import { LIMITS } from '../../shared/limits'
import { refuse } from '../../shared/result'
import { isRung } from './cells'
import { readCharacter, type PartyField } from './character'
import { isJson, readActors } from '../rulesets/d20/foundry'
import type { Row } from './row'
import { readSheet, type Layout } from './sheet'
import { encodingWarning, type Document } from './sources'

const WHO = {
  Name: ['character name', 'char name', 'pc name', 'character', 'name', 'pc', 'investigator', 'hero', 'char'],
  Player: ['player', 'player name', 'played by'],
}

const SCORES = {
  Level: ['level', 'character level', 'lvl', 'lv'],
  Wisdom: [
    'base wisdom',
    'base wis',
    'wisdom base',
    'wisdom',
    'wis',
    'wisdom score',
    'wis score',
    'wisdom wis',
  ],
  Sanity: [
    ...['sanity', 'san'].flatMap((word) => [
      `current ${word}`,
      `${word} current`,
      `cur ${word}`,
      `${word} now`,
    ]),
    ...['sanity', 'san', 'sanity score', 'sanity points', 'san points', 'sanity san'],
  ],
  'Heal ranks': ['heal ranks', 'heal rank', 'ranks in heal'],
  'Heal bonus': ['heal bonus', 'heal total', 'heal modifier', 'heal mod'],
  'Wisdom drain': ['wisdom drain', 'wis drain'],
  'Wisdom damage': ['wisdom damage', 'wis damage'],
  'Substitute ability': ['substitute ability', 'substitute'],
}

function layoutFor(system: System): Layout<PartyField> {
  return {
    headings: {
      ...WHO,
      ...(system !== 'fudge' && SCORES),
      ...(system !== 'd20' && { Traits: ['traits'] }),
      Notes: ['notes', 'note', 'gm notes', 'comments', 'comment'],
    },
    needs: system === 'd20' ? [['Name'], ['Wisdom']] : [['Name']],
    repeated: system === 'd20' ? undefined : { field: 'A trait', fits: isRung },
  }
}

/** One sheet, or any number of Foundry VTT actors. */
export function readParty(
  documents: Document[],
  system: System,
  choices?: ColumnChoices,
  rules: HouseRules = STANDARD_RULES,
): ImportPreview<NewCharacter> {
  const read = (rows: Row<PartyField>[]): ImportRow<NewCharacter>[] => {
    if (rows.length > LIMITS.characters) {
      refuse(
        'too-large',
        `That has ${rows.length} rows, and a campaign holds at most ${LIMITS.characters} characters.`,
      )
    }
    return rows.map((row) => readCharacter(row, system, rules))
  }
  const sheet = documents.find((document) => !isJson(document))
  if (!sheet) {
    const rows = read(documents.flatMap(readActors))
    return {
      rows,
      columns: [],
      fields: [],
      unmatched: null,
      tabs: [],
      tab: '',
      warning: encodingWarning(documents),
    }
  }
  if (documents.length > 1)
    refuse('one-sheet', `Import ${sheet.name} by itself: only Foundry actors go together.`)
  return readSheet(sheet, layoutFor(system), choices, read)
}
