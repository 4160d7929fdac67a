import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { horror, type Horror } from '../../shared/horror'
import { FORMAT_VERSION, parseJson } from '../storage/format'
import { startersLacking } from './starters'

const FORMAT = 'wits-end-library'
const header = z.object({ format: z.literal(FORMAT), version: z.int().min(1) })
const contents = header.extend({
  version: header.shape.version.max(FORMAT_VERSION),
  horrors: z.array(horror),
  /** The ids of deleted horrors. A starter that is missing and not among them came with a later release. */
  deleted: z.array(z.string()).default([]),
})

const ids = contents.pick({ deleted: true }).extend({ horrors: z.array(z.object({ id: z.string() })) })

/** Only the latest deletions are remembered, so that the file does not grow for ever. */
const MOST_DELETED = 1000

/** Null if the text is damaged, or of a newer format. */
export function parseLibrary(text: string): Horror[] | null {
  const read = parseJson(contents, text)
  if (!read) return null
  const { horrors, deleted } = read
  return [...horrors, ...startersLacking(horrors).filter(({ id }) => !deleted.includes(id))]
}

export function isNewer(text: string): boolean {
  return (parseJson(header, text)?.version ?? 0) > FORMAT_VERSION
}

export const deletedIn = (text: string): Set<string> => new Set(parseJson(ids, text)?.deleted)

/** One horror a line, so that a damaged file can be mended in an editor. `former` is the text that it replaces. */
export function makeLibrary(horrors: Iterable<Horror>, former: string): string {
  const all = [...horrors]
  const lines = all.map((each) => JSON.stringify(each))
  const deleted = JSON.stringify(deletedSince(former, all))
  return `{"format":"${FORMAT}","version":${FORMAT_VERSION},"deleted":${deleted},"horrors":[\n${lines.join(',\n')}\n]}\n`
}

function deletedSince(former: string, horrors: Horror[]): string[] {
  const held = byId(horrors)
  const { deleted = [], horrors: had = [] } = parseJson(ids, former) ?? {}
  const gone = [...deleted, ...had.map(({ id }) => id)].filter((id) => !held.has(id))
  return [...new Set([...gone.slice(-MOST_DELETED), ...startersLacking(horrors).map(({ id }) => id)])]
}

export const byId = (horrors: Horror[]): Map<string, Horror> =>
  new Map(horrors.map((each) => [each.id, each]))

/** Where both have a horror, `ours` stands. */
export function merge(ours: Horror[], others: Horror[]): Horror[] {
  const held = byId(ours)
  return [...ours, ...byId(others.filter(({ id }) => !held.has(id))).values()]
}

export function holdsAll(ours: Horror[], others: Horror[]): boolean {
  const held = byId(ours)
  return others.every((each) => isDeepStrictEqual(each, held.get(each.id)))
}
