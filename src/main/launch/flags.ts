import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { productName } from '../../../package.json'
import { refuse } from '../../shared/result'

export interface Flags {
  browser: boolean
  open: boolean
  dataDir: string
  demo: boolean
  /** The address to serve phones on, or true for the likeliest. */
  phones: string | boolean
  help: boolean
  version: boolean
}

const OPTIONS = {
  browser: { type: 'boolean' },
  'no-open': { type: 'boolean' },
  'data-dir': { type: 'string' },
  demo: { type: 'boolean' },
  phones: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
} as const

export const USAGE = `Usage: wits-end [options]      (in a clone: npm start -- [options])

  --browser        Serve the app to your browser instead of opening the desktop window
  --no-open        Print the browser's address without opening it
  --data-dir DIR   Keep campaigns in DIR (default: ${defaultDataDir()})
  --demo           Open the sample campaign, which is made once and then kept
  --phones [ADDRESS]
                   Let players’ phones join, at ADDRESS (default: this computer’s likeliest)
  --version        Print the version
  -h, --help       Print this help`

/** A relative folder is taken from `cwd`. Electron is not `strict`, since Chromium has flags of its own. */
export function parseFlags(args: string[], { cwd, strict }: { cwd: string; strict: boolean }): Flags {
  const values = readOptions(args, strict)
  const dataDir = values['data-dir'] ?? defaultDataDir()
  if (typeof dataDir !== 'string' || dataDir === '') refuse('bad-flag', '--data-dir needs a folder.')
  return {
    browser: 'browser' in values,
    open: !('no-open' in values),
    dataDir: resolve(cwd, dataDir),
    demo: 'demo' in values,
    phones: 'phones' in values && (String(values.phones) || true),
    help: 'help' in values,
    version: 'version' in values,
  }
}

function readOptions(args: string[], strict: boolean): Record<string, unknown> {
  // `parseArgs` has no option whose value may be left out.
  const valued = args.map((arg, place) =>
    arg === '--phones' && !/^[^-]/.test(args[place + 1] ?? '') ? '--phones=' : arg,
  )
  try {
    return parseArgs({ args: valued, options: OPTIONS, strict }).values
  } catch (error) {
    return refuse('bad-flag', `${(error as Error).message}\n\n${USAGE}`)
  }
}

/** Electron's `userData` folder, which the browser host must find without it. */
function defaultDataDir(): string {
  const { platform, env } = process
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', productName)
  if (platform === 'win32') return join(env.APPDATA || join(homedir(), 'AppData', 'Roaming'), productName)
  return join(env.XDG_CONFIG_HOME || join(homedir(), '.config'), productName)
}
