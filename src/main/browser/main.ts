import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { version } from '../../../package.json'
import { Refused } from '../../shared/result'
import { runOnDesktop } from '../launch/desktop'
import { parseFlags, USAGE } from '../launch/flags'
import { REFUSED_EXIT } from '../launch/exit'
import { runInBrowser } from './run'

// The `wits-end` command. It runs under plain Node, as out/main/cli.cjs.
const ROOT = join(fileURLToPath(import.meta.url), '..', '..', '..')

async function main(): Promise<void> {
  const { npm_lifecycle_event: script, INIT_CWD } = process.env
  if (script === 'start' || script === 'npx') stopWithParent()
  // `npm start` runs in the project's folder, and says in INIT_CWD where it was typed.
  const cwd = (script === 'start' && INIT_CWD) || process.cwd()
  const flags = parseFlags(process.argv.slice(2), { cwd, strict: true })
  if (flags.help) return console.log(USAGE)
  if (flags.version) return console.log(version)
  if (!flags.browser) {
    const outcome = await runOnDesktop(flags, ROOT)
    if ('exit' in outcome) process.exit(outcome.exit)
    console.error(`${outcome.failure}, so Wits End is served to your browser instead.`)
    if (outcome.remedy) console.error(outcome.remedy)
  }
  await runInBrowser(flags, join(ROOT, 'out', 'renderer'))
}

/**
 * npm passes a signal only to the shell in between, which would leave the app holding its folder unseen.
 * Node has no event for a parent's death, and `exec` in the script would not run on Windows.
 */
function stopWithParent(): void {
  const parent = process.ppid
  setInterval(() => {
    if (process.ppid !== parent) process.kill(process.pid)
  }, 200).unref()
}

main().catch((error: unknown) => {
  console.error(error instanceof Refused ? error.message : error)
  process.exit(error instanceof Refused ? REFUSED_EXIT : 1)
})
