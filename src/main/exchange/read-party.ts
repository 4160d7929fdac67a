import { readFileSync, statSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { ENCODINGS } from '../../shared/api/exchange'
import { STANDARD_RULES } from '../../shared/house-rules'
import { requireImportSize } from '../../shared/import-limits'
import { refuse, Refused } from '../../shared/result'
import { RULESETS } from '../rulesets'
import { onDisk } from '../storage/files'
import { rehearseJoining } from './character'
import { readParty } from './party-import'
import { openSource } from './sources'

const USAGE = `Usage: npm run -s read-party -- FILE [--ruleset ID] [--encoding NAME]
Prints the party that Wits End would import from a CSV file, an .xlsx workbook or a Foundry VTT actor, as JSON.
Rulesets: ${RULESETS.map(({ id }) => id).join(', ')}. The first is the default.
Encodings: ${Object.keys(ENCODINGS).join(', ')}.`

const OPTIONS = {
  ruleset: { type: 'string' },
  encoding: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const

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

async function describeParty(): Promise<string> {
  const { values, positionals } = parseArgs({ options: OPTIONS, strict: false })
  const [file, ...others] = positionals
  const { help, encoding, ruleset: id = RULESETS[0]?.id, ...unknown } = values
  if (help) return USAGE
  if (!file || others.length > 0 || typeof encoding === 'boolean' || Object.keys(unknown).length > 0)
    refuse('usage', USAGE)
  const ruleset =
    RULESETS.find((each) => each.id === id) ??
    refuse('usage', typeof id === 'string' ? `“${id}” is not a ruleset.\n${USAGE}` : USAGE)
  const document = await openSource({
    name: basename(file),
    bytes: readFile(file).toString('base64'),
    encoding,
  })
  const { rows, unmatched, warning } = readParty([document], [ruleset.id])
  if (warning) console.warn(`Warning: ${warning} Name it, as in --encoding windows-1252; --help lists them.`)
  if (unmatched) refuse('unmatched', unmatched)
  const problems = rows.flatMap(({ place, problems }) =>
    problems.map(({ column, message }) => `${place}, ${column}: ${message}`),
  )
  if (problems.length > 0) refuse('bad-rows', problems.join('\n'))
  for (const { place, remarks } of rows)
    for (const remark of remarks) console.warn(`Warning: ${place}, ${remark}`)
  const party = rows.map(({ value }) => {
    const joined = value && rehearseJoining(value, STANDARD_RULES)
    return joined && { ...value, ...ruleset.partyImporter.printed(joined) }
  })
  return JSON.stringify(party, null, 2)
}

try {
  console.log(await describeParty())
} catch (error) {
  if (!(error instanceof Refused)) throw error
  console.error(error.message)
  process.exitCode = 1
}
