import { requireFewCells } from '../../shared/import-limits'
import { refuse } from '../../shared/result'
import type { PartyField } from './character'
import { Row } from './row'
import type { Document } from './sources'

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
  const cells: Partial<Record<PartyField, unknown>> = {
    Name: dig(actor, 'name'),
    Level: dig(fields, 'details', 'level', 'value') || classLevels(actor) || undefined,
    Wisdom: dig(wisdom, 'value'),
    'Wisdom drain': dig(wisdom, 'drain'),
    'Wisdom damage': dig(wisdom, 'damage'),
    'Heal ranks': dig(fields, 'skills', 'hea', 'rank'),
  }
  const columns = Object.keys(cells).map((field) => ({ heading: field, field }))
  return new Row(place, columns, Object.values(cells).map(asCell))
}

function classLevels(actor: unknown): number {
  return [dig(actor, 'items')]
    .flat()
    .filter((item) => /^class\b/i.test(asCell(dig(item, 'type')).normalize('NFKC')))
    .map((item) => Number(asCell(dig(fieldsOf(item), 'level') || dig(fieldsOf(item), 'levels'))))
    .reduce((sum, levels) => sum + levels, 0)
}

/** Foundry 10 renamed `data` to `system`. */
function fieldsOf(document: unknown): unknown {
  return dig(document, 'system') ?? dig(document, 'data')
}

function dig(value: unknown, ...path: string[]): unknown {
  return path.reduce((at, key) => (typeof at === 'object' && at ? Reflect.get(at, key) : undefined), value)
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
      `${file} is not valid JSON (${(error as Error).message}). Export the actor again.`,
    )
  }
}
