import { readFileSync, statSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { requireImportSize } from '../../shared/import-limits'
import { refuse, Refused } from '../../shared/result'
import { onDisk } from '../storage/files'
import { maximumOf } from './character'
import { readParty } from './party-import'
import { openSource } from './sources'

const USAGE = `Usage: npm run -s read-party -- FILE
Prints the party that Wits End would import from a CSV file or a Foundry VTT actor, as JSON.`

function readFile(file: string): Buffer {
  // npm runs a script in the package's folder, and says here where it was called from.
  const path = resolve(process.env['INIT_CWD'] ?? '.', file)
  return onDisk(`${file} could not be read`, () => {
    const stats = statSync(path)
    if (!stats.isFile()) refuse('not-a-file', `${file} is not a file.`)
    requireImportSize(stats.size)
    return readFileSync(path)
  })
}

async function describeParty([file, ...others]: string[]): Promise<string> {
  if (file === '--help' || file === '-h') return USAGE
  if (file === undefined || others.length > 0) refuse('usage', USAGE)
  const document = await openSource({ name: basename(file), bytes: readFile(file).toString('base64') })
  const { rows, unmatched } = readParty([document], 'd20')
  if (unmatched) refuse('unmatched', unmatched)
  const problems = rows.flatMap(({ place, problems }) =>
    problems.map(({ column, message }) => `${place}, ${column}: ${message}`),
  )
  if (problems.length > 0) refuse('bad-rows', problems.join('\n'))
  const party = rows.map(({ value }) => value && { ...value, sanity: value.sanity ?? maximumOf(value) })
  return JSON.stringify(party, null, 2)
}

try {
  console.log(await describeParty(process.argv.slice(2)))
} catch (error) {
  if (!(error instanceof Refused)) throw error
  console.error(error.message)
  process.exitCode = 1
}
