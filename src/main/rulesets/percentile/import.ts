import type { Entered } from '../../../shared/rulesets/percentile/commands'
import { parseScore, parseWhole, parseYesNo, SANITY_HEADINGS, unreadable } from '../../exchange/cells'
import type { HorrorColumn, HorrorImporter, PartyImporter } from '../../exchange/importer'
import { dholesHouse, foundryCreature, foundryInvestigator } from './files'
import { maximumSanity } from './rules/thresholds'
import type { PercentileCharacter } from './state'

/** 65, 65%, or with its half and fifth: 65 (32/13), 65/32/13. */
const parsePercent = (cell: string): number => parseScore(cell.replace(/ ?%| ?[(/]\d+[/,] ?\d+\)?$/g, ''))

const parseNames = (cell: string): string[] => cell.split(/\s*[;\n]\s*/).filter(Boolean)

function parseUsedTo(cell: string): Entered['usedTo'] {
  return parseNames(cell).map((line) => {
    const [, creature = '', points] =
      /^(.+) (\d+)$/.exec(line) ?? unreadable(line, 'a creature and its total')
    return { creature, points: Number(points) }
  })
}

/** Each field's label, how its cell is read, and its other headings. */
const FIELDS: { [Key in keyof Entered]-?: [string, (cell: string) => Entered[Key], ...string[]] } = {
  pow: ['POW', parsePercent, 'power', 'pow power', 'power pow'],
  int: ['INT', parsePercent, 'intelligence', 'int idea', 'intelligence int', 'idea'],
  sanity: ['Sanity', parsePercent, ...SANITY_HEADINGS],
  mythos: ['Mythos', parsePercent, 'cthulhu mythos', 'mythos lore', 'cm'],
  luck: ['Luck', parsePercent, 'current luck', 'lck'],
  unbeliever: ['Unbeliever', parseYesNo],
  connection: ['Key connection', String, 'connection'],
  tally: ['Lost today', parseWhole, 'daily loss'],
  indefinite: ['Indefinitely insane', parseYesNo],
  hardened: ['Hardened', parseYesNo],
  initiated: ['Mythos insanity', parseYesNo],
  usedTo: ['Used to', parseUsedTo],
  phobias: ['Phobias', parseNames, 'phobia'],
  manias: ['Manias', parseNames, 'mania'],
}

export const partyImporter: PartyImporter<PercentileCharacter> = {
  columns: Object.fromEntries(
    Object.entries(FIELDS).map(([key, [label, , ...others]]) => [
      `percentile.${key}`,
      { label, headings: key === 'sanity' ? others : [label.toLowerCase(), ...others] },
    ]),
  ),
  required: ['POW', 'INT'],
  read(row, onlyRuleset) {
    const percentile: Partial<Entered> = Object.fromEntries(
      Object.entries(FIELDS).map(([key, [label, parse]]) => [key, row.read<unknown>(label, parse)]),
    )
    if (!onlyRuleset && Object.values(percentile).every((value) => value === undefined)) return {}
    const { pow, int, sanity = 0, mythos = 0 } = percentile
    if (pow === undefined) row.fault('POW', 'POW is missing.')
    if (int === undefined) row.fault('INT', 'INT is missing.')
    const maximum = maximumSanity({ mythos })
    if (sanity > maximum) row.remark(`Mythos ${mythos} holds it to ${maximum}.`, 'Sanity')
    return { percentile }
  },
  formats: [foundryInvestigator, dholesHouse],
  printed({ percentile }) {
    if (!percentile) return {}
    const { sanity, pow, int, mythos, luck } = percentile
    return { sanity, pow, int, mythos, luck: luck ?? undefined }
  },
}

const ofTome = (label: string, ...others: string[]): HorrorColumn => ({
  label,
  headings: [label.toLowerCase(), ...others],
  parse: parsePercent,
})

export const horrorImporter: HorrorImporter = {
  columns: {
    mythos: { label: 'Of the Mythos', headings: ['of the mythos'], parse: parseYesNo },
    initialGain: ofTome('Initial gain', 'cmi'),
    fullGain: ofTome('Full gain', 'cmf'),
    rating: ofTome('Mythos rating', 'mr'),
  },
  formats: [foundryCreature],
}
