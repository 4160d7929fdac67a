import { fileURLToPath } from 'node:url'
import { version } from '../../../package.json'
import { Refused } from '../../shared/result'
import { runInBrowser } from '../browser/run'
import { parseFlags, USAGE } from './flags'

// This file runs as out/main/cli.cjs.
const PAGES = fileURLToPath(new URL('../renderer', import.meta.url))

async function main(): Promise<void> {
  // `npm start` runs in the project's folder, and says in INIT_CWD where it was typed.
  const cwd = (process.env.npm_lifecycle_event === 'start' && process.env.INIT_CWD) || process.cwd()
  const flags = parseFlags(process.argv.slice(2), { cwd, strict: true })
  if (flags.help) return console.log(USAGE)
  if (flags.version) return console.log(version)
  await runInBrowser(flags, PAGES)
}

main().catch((error: unknown) => {
  console.error(error instanceof Refused ? error.message : error)
  process.exit(1)
})
