import { listed, makeBonds } from '../../../shared/rulesets/bonds/bond-list'
import type { JsonFormat } from '../../exchange/importer'
import { asCell, dig, fieldsOf, keyword, oneLine, rowOf } from '../../exchange/json'
import type { Row } from '../../exchange/row'

const SYSTEMS = ['deltagreen']
/** A Sanity of this or more has never been set. */
const UNSET = 100

const hasLoss = (actor: unknown): boolean => dig(fieldsOf(actor), 'sanity', 'failedLoss') !== undefined
const isCreature = (actor: unknown): boolean =>
  dig(actor, 'type') ? keyword(dig(actor, 'type')) === 'unnatural' : hasLoss(actor)

export const foundryAgent: JsonFormat = {
  name: 'a Foundry VTT agent (deltagreen)',
  systems: SYSTEMS,
  fits: (actor) => Boolean(dig(fieldsOf(actor), 'statistics', 'pow')),
  toRow: readAgent,
}

export const foundryCreature: JsonFormat = {
  name: 'a Foundry VTT unnatural creature (deltagreen)',
  systems: SYSTEMS,
  fits: isCreature,
  toRow(actor, place) {
    const [success, failure] = ['successLoss', 'failedLoss'].map((side) =>
      asCell(dig(fieldsOf(actor), 'sanity', side)),
    )
    const Loss = failure && `${success || 0}/${failure}`
    return rowOf(place, { Name: dig(actor, 'name'), Loss, Kind: 'creature', 'Source of loss': 'unnatural' })
  },
}

function itemsOfType(actor: unknown, type: string): { name: string; fields: unknown }[] {
  return [dig(actor, 'items')]
    .flat()
    .filter((item) => keyword(dig(item, 'type')) === type)
    .map((item) => ({ name: oneLine(dig(item, 'name')), fields: fieldsOf(item) }))
}

function readAgent(actor: unknown, place: string): Row {
  const at = (...path: string[]): unknown => dig(fieldsOf(actor), ...path)
  const set = Number(at('sanity', 'value')) < UNSET || Number.isNaN(Number(at('sanity', 'value')))
  const marks = (source: string): number =>
    [1, 2, 3].filter((n) => at('sanity', 'adaptations', source, `incident${n}`) === true).length
  const motivations = itemsOfType(actor, 'motivation')
  const bonds = itemsOfType(actor, 'bond').map(({ name, fields }) => {
    const score = asCell(dig(fields, 'score'))
    return { name: name || 'Unnamed', score: score === '' ? undefined : Number(score) }
  })
  const row = rowOf(place, {
    Name: dig(actor, 'name'),
    POW: at('statistics', 'pow', 'value'),
    CHA: at('statistics', 'cha', 'value'),
    Sanity: set ? at('sanity', 'value') : null,
    'Breaking point': set ? at('sanity', 'currentBreakingPoint') : null,
    Willpower: at('wp', 'value'),
    Unnatural: at('skills', 'unnatural', 'proficiency'),
    'Violence marks': marks('violence'),
    'Helplessness marks': marks('helplessness'),
    Bonds: makeBonds(bonds),
    Motivations: motivations
      .flatMap(({ name, fields }) => (dig(fields, 'crossedOut') ? [] : name))
      .join('; '),
    Disorders: listed(
      motivations
        .map(({ fields }) => (dig(fields, 'disorderCured') ? '' : oneLine(dig(fields, 'disorder'))))
        .filter(Boolean),
    ),
  })
  if (isCreature(actor)) row.fault('Name', 'This is a creature. Import it into the library, as a horror.')
  if (bonds.some(({ score }) => Number.isNaN(score))) row.fault('Bonds', 'A bond’s score is not a number.')
  return row
}
