import { parseBonds } from '../../../shared/rulesets/bonds/bond-list'
import { MARKS_TO_ADAPT, sourceIn, sourceNamed, type Source } from '../../../shared/rulesets/bonds/sources'
import { parseScore, parseWhole, SANITY_HEADINGS, unreadable } from '../../exchange/cells'
import type { HorrorImporter, PartyImporter } from '../../exchange/importer'
import { foundryAgent, foundryCreature } from './foundry'
import { maximumSanity } from './rules/thresholds'
import type { BondsCharacter } from './state'

const lines = (cell: string, separator: RegExp): string[] =>
  cell
    .split(separator)
    .map((line) => line.trim())
    .filter(Boolean)

const parseMarks = (cell: string): number => (/^adapted$/i.test(cell) ? MARKS_TO_ADAPT : parseScore(cell))

export const partyImporter: PartyImporter<BondsCharacter> = {
  columns: {
    'bonds.pow': { label: 'POW', headings: ['pow', 'power', 'pow score', 'power pow'] },
    'bonds.cha': { label: 'CHA', headings: ['cha', 'charisma', 'cha score', 'charisma cha'] },
    'bonds.sanity': { label: 'Sanity', headings: SANITY_HEADINGS },
    'bonds.willpower': {
      label: 'Willpower',
      headings: ['current willpower', 'current wp', 'willpower', 'wp', 'willpower points', 'willpower wp'],
    },
    'bonds.breakingPoint': {
      label: 'Breaking point',
      headings: ['current breaking point', 'breaking point', 'breakingpoint', 'bp', 'breaking point bp'],
    },
    'bonds.unnatural': { label: 'Unnatural', headings: ['unnatural', 'unnatural lore', 'unnatural skill'] },
    'bonds.bonds': { label: 'Bonds', headings: ['bonds', 'bond'] },
    'bonds.violence': { label: 'Violence marks', headings: ['violence marks', 'violence'] },
    'bonds.helplessness': { label: 'Helplessness marks', headings: ['helplessness marks', 'helplessness'] },
    'bonds.motivations': { label: 'Motivations', headings: ['motivations', 'motivation'] },
    'bonds.disorders': { label: 'Disorders', headings: ['disorders', 'disorder'] },
  },
  required: ['POW', 'CHA'],
  read(row, onlyRuleset) {
    const agent = {
      pow: row.read('POW', parseWhole),
      cha: row.read('CHA', parseWhole),
      sanity: row.read('Sanity', parseScore),
      willpower: row.read('Willpower', parseScore),
      breakingPoint: row.read('Breaking point', parseWhole),
      unnatural: row.read('Unnatural', (cell) => parseWhole(cell.replace(/ ?%$/, ''))),
      violence: row.read('Violence marks', parseMarks),
      helplessness: row.read('Helplessness marks', parseMarks),
      bonds: row.read('Bonds', parseBonds),
      motivations: row.read('Motivations', (cell) => lines(cell, /[;\n]/).map((text) => ({ text }))),
      disorders: row.read('Disorders', (cell) => lines(cell, /[;\n]/.test(cell) ? /[;\n]/ : /,/)),
    }
    if (!onlyRuleset && Object.values(agent).every((value) => value === undefined)) return {}
    if (agent.pow === undefined) row.fault('POW', 'POW is missing.')
    if (agent.cha === undefined) row.fault('CHA', 'CHA is missing.')
    const { pow = Infinity, sanity = 0, willpower = 0, unnatural = 0 } = agent
    const maximum = maximumSanity({ unnatural })
    if (sanity > maximum) row.remark(`Unnatural ${unnatural} holds it to ${maximum}.`, 'Sanity')
    if (willpower > pow) row.remark(`POW holds it to ${pow}.`, 'Willpower')
    return { bonds: agent }
  },
  formats: [foundryAgent],
  printed({ agent }) {
    if (!agent) return {}
    const { sanity, pow, cha, breakingPoint, willpower, unnatural, violence, helplessness } = agent
    const bonds = agent.bonds.map(({ name, score }) => ({ name, score }))
    const disorders = agent.insanities.flatMap(({ name }) => name ?? [])
    const motivations = agent.motivations.map(({ text }) => text)
    return {
      sanity,
      pow,
      cha,
      breakingPoint,
      willpower,
      unnatural,
      bonds,
      marks: { violence, helplessness },
      motivations,
      disorders,
    }
  },
}

/** A column headed only "Source" may as well name a book, so there anything else is passed over. */
function parseSource(cell: string, heading = ''): Source | undefined {
  const named = sourceNamed(cell.replace(/^the /i, ''))
  return (
    named ?? (/^source$/i.test(heading) ? undefined : unreadable(cell, 'violence, helplessness or unnatural'))
  )
}

export const horrorImporter: HorrorImporter = {
  columns: {
    source: {
      label: 'Source of loss',
      headings: ['source of loss', 'loss source', 'san source', 'source'],
      parse: parseSource,
      inLoss: sourceIn,
    },
  },
  formats: [foundryCreature],
}
