import { buffer } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { promisify } from 'node:util'
import { constants, createGzip, gunzip, gunzipSync } from 'node:zlib'
import { z } from 'zod'
import { EXPORT_LIMITS, MEGABYTE, tooLarge } from '../../shared/api/campaigns'
import { sum } from '../../shared/collections'
import { LIMITS } from '../../shared/limits'
import { refuse } from '../../shared/result'
import type { Report } from '../tasks/slices'
import type { Contents } from './contents'
import { makeHeader, NEWLINE, parseHeader, parseJson } from './format'
import { hashOf } from './portraits'

const headerFields = z.object({ bytes: z.int().min(0), portraits: z.int().min(0).max(LIMITS.pictures) })
const portraitLine = z.object({ portrait: z.string() })

/** An export is gzipped JSON Lines: a header, a line for each portrait, then the journal as it is. */
export async function makeExport({ journal, portraits }: Contents, report: Report): Promise<Buffer> {
  const lines = portraits.map(
    (bytes) => `${JSON.stringify({ portrait: Buffer.from(bytes).toString('base64') })}\n`,
  )
  const body = [...lines.map((line) => Buffer.from(line)), ...journal]
  const bytes = sum(body, ({ length }) => length)
  function* pieces(): Generator<string | Buffer> {
    const { version } = parseHeader('wits-end-journal', journal[0] ?? broken())?.fields ?? broken()
    yield makeHeader('wits-end-export', { version, bytes, portraits: portraits.length })
    let done = 0
    for (const piece of body) {
      for (let at = 0; at < piece.length; at += MEGABYTE) {
        if (piece.length > MEGABYTE) report((done + at) / bytes)
        yield piece.subarray(at, at + MEGABYTE)
      }
      done += piece.length
    }
  }
  // What could not be imported is not exported.
  const fits = bytes <= EXPORT_LIMITS.unpacked && portraits.length <= LIMITS.pictures
  const file = fits && (await pipeline(pieces, createGzip(), buffer))
  if (file && file.length <= EXPORT_LIMITS.file) return file
  return refuse(
    'too-large',
    'This campaign is too large for one file. Copy its folder from the data folder instead.',
  )
}

/** The header says how large the file unpacks to, and it is never unpacked past that. */
export async function parseExport(
  file: Buffer,
): Promise<{ journal: Buffer; portraits: Map<string, Buffer> }> {
  if (file.length > EXPORT_LIMITS.file) refuse('too-large', tooLarge('file'))
  const header = readHeader(file)
  if (header.bytes > EXPORT_LIMITS.unpacked) refuse('too-large', tooLarge('unpacked'))
  const size = header.length + header.bytes
  const unpacked = await promisify(gunzip)(file, { maxOutputLength: size, chunkSize: size + 64 }).catch(
    broken,
  )
  if (unpacked.length !== size) broken()

  let rest = unpacked.subarray(header.length)
  const portraits = new Map<string, Buffer>()
  for (let read = 0; read < header.portraits; read++) {
    const length = rest.subarray(0, EXPORT_LIMITS.line).indexOf(NEWLINE) + 1
    const line = parseJson(portraitLine, rest.toString('utf8', 0, length)) ?? broken()
    const portrait = Buffer.from(line.portrait, 'base64')
    portraits.set(hashOf(portrait), portrait)
    rest = rest.subarray(length)
  }
  return { journal: rest, portraits }
}

function readHeader(file: Buffer): z.output<typeof headerFields> & { length: number } {
  const header = parseHeader('wits-end-export', peek(file))
  if (!header) {
    refuse(
      'wrong-kind',
      'That is not a campaign exported from Wits End. Choose a file that ends in .witsend.',
    )
  }
  return { ...(headerFields.safeParse(header.fields).data ?? broken()), length: header.length }
}

/** Unpacks only the start of the file: two kilobytes can swell to two megabytes and no more. */
function peek(file: Buffer): Buffer {
  try {
    return gunzipSync(file.subarray(0, 2048), { finishFlush: constants.Z_SYNC_FLUSH })
  } catch {
    return Buffer.alloc(0)
  }
}

function broken(): never {
  return refuse(
    'damaged',
    'That file is damaged or was cut short. Export the campaign again, or copy the file again.',
  )
}
