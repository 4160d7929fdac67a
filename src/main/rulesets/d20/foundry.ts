import { sum } from '../../../shared/collections'
import { requireFewCells } from '../../../shared/import-limits'
import { refuse } from '../../../shared/result'
import { plainWords } from '../../../shared/words'
import type { PartyField } from '../../exchange/character'
import { Row } from '../../exchange/row'
import type { Document } from '../../exchange/sources'

export function isJson({ name, text }: Document): boolean {
  return /\.json$/i.test(name) || /^\s*(?:\[\s*)?\{\s*"/.test(text)
}

/** The actors in a Foundry VTT export (D35E, Pathfinder 1), each as a row. */
export function readActors({ name, text }: Document): Row<PartyField>[] {
  requireFewCells(text, /[[{,]/)
  const file = name || 'The text'
  const found = [parseJson(file, text)].flat().map((each) => dig(each, 'actor') ?? each)
  const actors = found.filter((actor) => dig(fieldsOf(actor), 'abilities'))
  if (actors.length === 0 || actors.length < found.length) {
    refuse('not-an-actor', `${file} is not a Foundry VTT actor with d20 ability scores.`)
  }
  return actors.map((actor, index) =>
    readActor(actor, actors.length > 1 ? `${file}, actor ${index + 1}` : file),
  )
}

function readActor(actor: unknown, place: string): Row<PartyField> {
  const fields = fieldsOf(actor)
  // `total` includes items and spells, so it is not the base.
  const wisdom = dig(fields, 'abilities', 'wis')
  const changes = racialChanges(actor)
  const cells: Partial<Record<PartyField, unknown>> = {
    Name: dig(actor, 'name'),
    Level: dig(fields, 'details', 'level', 'value') || classLevels(actor) || undefined,
    Wisdom: changes.reduce(applyChange, dig(wisdom, 'value')),
    'Wisdom drain': dig(wisdom, 'drain'),
    'Wisdom damage': dig(wisdom, 'damage'),
    'Heal ranks': healRanks(fields),
  }
  const columns = Object.keys(cells).map((field) => ({ heading: field, field }))
  const row = new Row<PartyField>(place, columns, Object.values(cells).map(asCell))
  const formula = changes.find(({ amount }) => !Number.isInteger(amount))?.formula
  if (formula)
    row.fault('Wisdom', `The race changes Wisdom by “${formula}”, which only Foundry can work out.`)
  return row
}

interface Change {
  formula: string
  amount: number
  sets: boolean
}

/** A change is `[formula, target, subTarget, type]` in D35E, and an object in Pathfinder 1. */
function racialChanges(actor: unknown): Change[] {
  return itemsOf(actor, 'race')
    .flatMap((race) => dig(race, 'changes') ?? [])
    .filter((change) => ['2', 'target', 'subTarget'].some((key) => keyword(dig(change, key)) === 'wis'))
    .map((change) => {
      const formula = asCell(dig(change, 'formula') ?? dig(change, '0'))
      const sets = /^(?:set|=)$/.test(asCell(dig(change, 'operator')))
      return { formula, amount: Number(formula.replaceAll(' ', '')), sets }
    })
}

/** What is no number is left as it is, to be reported. */
function applyChange(score: unknown, { amount, sets }: Change): unknown {
  if (!Number(score) || !Number.isInteger(amount)) return score
  return sets ? amount : Number(score) + amount
}

/** Mythic tiers, templates and a companion's advancement are kept as classes, but are not levels. */
function classLevels(actor: unknown): number {
  const classes = itemsOf(actor, 'class').filter(
    (each) => !/^(?:mythic|template|minion)$/.test(keyword(dig(each, 'subType') ?? dig(each, 'classType'))),
  )
  return sum(classes, (each) => Number(asCell(dig(each, 'level') || dig(each, 'levels'))))
}

/** Unless it levels up step by step, D35E keeps the points spent, and a cross-class rank costs two. */
function healRanks(fields: unknown): unknown {
  const heal = dig(fields, 'skills', 'hea')
  const spent = dig(heal, 'points') ?? dig(heal, 'rank')
  const halved = dig(heal, 'cs') === false && dig(fields, 'details', 'levelUpProgression') === false
  return halved && Number(spent) ? Math.floor(Number(spent) / 2) : spent
}

/** The fields of each item of a type. */
function itemsOf(actor: unknown, type: string): unknown[] {
  return [dig(actor, 'items')]
    .flat()
    .filter((item) => keyword(dig(item, 'type')) === type)
    .map(fieldsOf)
}

/** Foundry 10 renamed `data` to `system`. */
function fieldsOf(document: unknown): unknown {
  return dig(document, 'system') ?? dig(document, 'data')
}

function dig(value: unknown, ...path: string[]): unknown {
  return path.reduce((at, key) => (typeof at === 'object' && at ? Reflect.get(at, key) : undefined), value)
}

function keyword(value: unknown): string {
  return plainWords(asCell(value)).join(' ')
}

function asCell(value: unknown): string {
  if (value === undefined || value === null) return ''
  return typeof value === 'object' ? '{…}' : String(value).trim()
}

function parseJson(file: string, text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    return refuse(
      'bad-json',
      `${file} is not valid JSON (${(error as Error).message.replace(/\s+/g, ' ')}). Export the actor again.`,
    )
  }
}
