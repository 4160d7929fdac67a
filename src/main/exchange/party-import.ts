import type { ColumnChoices, ImportPreview, ImportRow } from '../../shared/api/exchange'
import { newCharacter, type NewCharacter } from '../../shared/commands'
import { STANDARD_RULES, type HouseRules } from '../../shared/house-rules'
import { LIMITS } from '../../shared/limits'
import { attempt, refuse } from '../../shared/result'
import { SHARED_RULESETS, type RulesetId } from '../../shared/rulesets'
import { list } from '../../shared/words'
import { RULESETS } from '../rulesets'
import type { Ruleset } from '../rulesets/ruleset'
import { isYes } from './cells'
import { rehearseJoining } from './character'
import type { Columns } from './importer'
import { isJson, jsonRows } from './json'
import type { Row } from './row'
import { previewOf, readSheet, type Layout } from './sheet'
import type { Document } from './sources'

const WHO: Columns = {
  name: {
    label: 'Name',
    headings: [
      'character name',
      'char name',
      'pc name',
      'character',
      'name',
      'pc',
      'investigator',
      'agent',
      'investigator name',
      'agent name',
      'hero',
      'char',
    ],
  },
  player: { label: 'Player', headings: ['player', 'player name', 'played by'] },
}
const COMPANION = { label: 'Companion', headings: ['companion'] }
const NOTES = { label: 'Notes', headings: ['notes', 'note', 'gm notes', 'comments', 'comment'] }

/** One sheet, or any number of JSON files, for a campaign of these rulesets. */
export function readParty(
  documents: Document[],
  ids: readonly RulesetId[],
  choices?: ColumnChoices,
  rules: HouseRules = STANDARD_RULES,
): ImportPreview<NewCharacter> {
  const rulesets = RULESETS.filter(({ id }) => ids.includes(id))
  const read = (rows: Row[]): ImportRow<NewCharacter>[] => {
    if (rows.length > LIMITS.characters) {
      refuse(
        'too-large',
        `That has ${rows.length} rows, and a campaign holds at most ${LIMITS.characters} characters.`,
      )
    }
    return rows.map((row) => readCharacter(row, rulesets, rules))
  }
  const sheet = documents.find((document) => !isJson(document))
  if (!sheet) {
    const formats = RULESETS.flatMap(({ id, partyImporter }) =>
      partyImporter.formats.map((format) => ({
        ...format,
        unusable: ids.includes(id) ? '' : meantFor(id, ids),
      })),
    )
    return previewOf(read(documents.flatMap((document) => jsonRows(document, formats))), documents)
  }
  if (documents.length > 1)
    refuse('one-sheet', `Import ${sheet.name} by itself: only Foundry actors go together.`)
  const preview = readSheet(sheet, layoutOf(rulesets), choices, read)
  const other = preview.unmatched && RULESETS.find((each) => !ids.includes(each.id) && wouldRead(each, sheet))
  return other ? { ...preview, unmatched: `${preview.unmatched} ${meantFor(other.id, ids)}` } : preview
}

function layoutOf(rulesets: Ruleset[]): Layout {
  const importers = rulesets.map(({ partyImporter }) => partyImporter)
  const required = importers.length === 1 ? importers.flatMap(({ required }) => required) : []
  return {
    columns: Object.assign({}, WHO, ...importers.map(({ columns }) => columns), {
      companion: COMPANION,
      notes: NOTES,
    }),
    needs: ['Name', ...required].map((label) => [label]),
    repeated: importers.find(({ repeated }) => repeated)?.repeated,
  }
}

function readCharacter(row: Row, rulesets: Ruleset[], rules: HouseRules): ImportRow<NewCharacter> {
  const name = row.line('Name')
  const draft = Object.assign(
    { name, player: row.line('Player') || undefined, notes: row.text('Notes') || undefined },
    // A sheet may keep an animal's name under this heading, which is no fault.
    isYes(row.line('Companion')) && { companion: true },
    ...rulesets.map(({ partyImporter }) => partyImporter.read(row, rulesets.length === 1)),
  )
  const { columns } = layoutOf(rulesets)
  const character = row.check(newCharacter, draft, columns)
  const joined = character && attempt(() => rehearseJoining(character, rules))
  if (joined?.ok === false) {
    const { field = '', message } = joined.refusal
    row.faultAt(field.replace('party.0.', ''), columns, message)
  }
  return row.finish(name, character)
}

/** Whether a sheet has all the columns that a ruleset needs, and at least one that is its own. */
function wouldRead(ruleset: Ruleset, sheet: Document): boolean {
  const read = attempt(() => readSheet(sheet, layoutOf([ruleset]), undefined, () => []))
  if (!read.ok || read.value.unmatched) return false
  const common = [...Object.values(WHO), COMPANION, NOTES].map(({ label }) => label)
  return read.value.columns.some(({ field }) => field && !common.includes(field))
}

function meantFor(other: RulesetId, ids: readonly RulesetId[]): string {
  const names = (wanted: readonly RulesetId[]): string =>
    list(SHARED_RULESETS.filter(({ id }) => wanted.includes(id)).map(({ name }) => name))
  return `The file is for ${names([other])}, not ${names(ids)}.`
}
