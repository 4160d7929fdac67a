import { requireFewCells } from '../../shared/import-limits'
import { refuse } from '../../shared/result'
import { plainWords, sameName } from '../../shared/words'
import type { JsonFormat } from './importer'
import { Row } from './row'
import type { Document } from './sources'

export function isJson({ name, text }: Document): boolean {
  return /\.json$/i.test(name) || /^\s*(?:\[\s*)?\{\s*"/.test(text)
}

/** A format, and why the campaign cannot take it, if it cannot. */
export type KnownFormat = JsonFormat & { unusable?: string }

/** A row for each character or creature in a JSON file. */
export function jsonRows({ name, text }: Document, formats: KnownFormat[]): Row[] {
  requireFewCells(text, /[[{,]/)
  const file = name || 'The text'
  const found = [parseJson(file, text)].flat().map((each) => dig(each, 'actor') ?? each)
  if (found.length === 0) refuse('empty', `${file} is empty.`)
  return found.map((json, index) =>
    formatOf(file, json, formats).toRow(json, found.length > 1 ? `${file}, actor ${index + 1}` : file),
  )
}

function formatOf(file: string, json: unknown, formats: KnownFormat[]): JsonFormat {
  const system = asCell(dig(json, '_stats', 'systemId') ?? dig(json, 'flags', 'exportSource', 'system'))
  const named = formats.filter(({ systems }) => systems.some((id) => sameName(id, system)))
  const format = (system ? named : formats).find((each) => each.fits(json))
  const from = system && ` It is from the Foundry system “${system.slice(0, 40)}”.`
  if (!format) {
    const usable = formats.filter(({ unusable }) => !unusable)
    const wanted = usable.map(({ name }) => name).join(' or ') || 'a file that this campaign can import'
    refuse('not-an-actor', `${file} is not ${wanted}.${from}`)
  }
  if (format.unusable) refuse('other-ruleset', `${file} is ${format.name}.${from} ${format.unusable}`)
  return format
}

/** A row of values from a JSON file, by the labels of their columns. */
export function rowOf(place: string, cells: Record<string, unknown>): Row {
  const columns = Object.keys(cells).map((field) => ({ heading: field, field }))
  return new Row(place, columns, Object.values(cells).map(asCell))
}

/** The fields of each of a Foundry actor's items of a type. */
export function itemsOf(actor: unknown, type: string): unknown[] {
  return [dig(actor, 'items')]
    .flat()
    .filter((item) => keyword(dig(item, 'type')) === type)
    .map(fieldsOf)
}

/** Foundry 10 renamed `data` to `system`. */
export function fieldsOf(document: unknown): unknown {
  return dig(document, 'system') ?? dig(document, 'data')
}

export function dig(value: unknown, ...path: string[]): unknown {
  return path.reduce((at, key) => (typeof at === 'object' && at ? Reflect.get(at, key) : undefined), value)
}

/** For one of a list in a cell, which a semicolon or a new line would part in two. */
export function oneLine(value: unknown): string {
  return asCell(value).replace(/\s*[;\r\n]+\s*/g, ', ')
}

export function keyword(value: unknown): string {
  return plainWords(asCell(value)).join(' ')
}

export function asCell(value: unknown): string {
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
