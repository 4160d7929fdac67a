import { LADDER, ladderWord, type Trait } from '../../../shared/rulesets/gauges/fudge'
import { sameName } from '../../../shared/words'
import { parseWhole, plainCell, unreadable } from '../../exchange/cells'
import type { HorrorImporter, PartyImporter } from '../../exchange/importer'
import type { GaugesCharacter } from './state'

const RUNG = new RegExp(`^(${LADDER.join('|')})(?: ?([-+] ?\\d+))?(?: ?\\([-+]?\\d\\))?$`, 'i')
const TRAIT = new RegExp(`^(.{1,80}?)[ :=]+((?:${LADDER.join('|')}).*|[-+]?\\d+)$`, 'i')

export const partyImporter: PartyImporter<GaugesCharacter> = {
  columns: { traits: { label: 'Traits', headings: ['traits'] } },
  required: [],
  repeated: { field: 'A trait', fits: (cell) => RUNG.test(plainCell(cell)) },
  read(row) {
    const traits = [
      ...(row.read('Traits', parseTraits) ?? []),
      ...row.readAll('A trait', (cell, name) => ({ name, level: parseTraitLevel(cell) })),
    ]
    return { traits: traits.length > 0 ? traits : undefined }
  },
  formats: [],
  printed: () => ({}),
}

export const horrorImporter: HorrorImporter = {
  columns: {
    gauge: { label: 'Gauge', headings: ['gauge'], otherwise: () => 'Sanity' },
    opponent: {
      label: 'Opponent',
      headings: ['opponent', 'trait', 'difficulty'],
      parse: parseTraitLevel,
      show: ladderWord,
    },
    offence: {
      label: 'Offence',
      headings: ['offence', 'offense', 'offensive factor', 'odf'],
      parse: parseWhole,
    },
    resist: { label: 'Resisted by', headings: ['resisted by', 'resist'] },
  },
  ownKind: { kind: 'fudge', needs: 'opponent', missing: 'The opposing trait is missing.' },
  formats: [],
}

/** Good, Superb +2, or a number. */
function parseTraitLevel(cell: string): number {
  if (!/^\p{L}/u.test(cell)) return parseWhole(cell)
  const [, word = '', beyond] =
    RUNG.exec(plainCell(cell)) ?? unreadable(cell, 'a trait level, such as Good or +1')
  const rung = LADDER.findIndex((each) => sameName(each, word)) - 3
  if (beyond === undefined) return rung
  if (Math.abs(rung) === 3) return rung + parseWhole(beyond)
  // In "Good +1" the number only repeats the word.
  return parseWhole(beyond) === rung ? rung : unreadable(cell, 'a level on the ladder')
}

/** "Will: Good; Courage: −1" */
function parseTraits(cell: string): Trait[] {
  return cell
    .split(/[;\n]/.test(cell) ? /[;\n]/ : ',')
    .map((part) => plainCell(part).trim())
    .filter(Boolean)
    .map((part) => {
      const [, name = '', level = ''] = TRAIT.exec(part) ?? unreadable(part, 'a trait, such as Will: Good')
      return { name, level: parseTraitLevel(level) }
    })
}
