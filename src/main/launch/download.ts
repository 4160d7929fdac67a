import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import type * as Get from '@electron/get'

const STALL_SECONDS = 15

/** What the downloader reads, and where npm passes on its own setting for the same. */
const PROXY_SETTINGS = {
  HTTP_PROXY: 'npm_config_proxy',
  HTTPS_PROXY: 'npm_config_https_proxy',
  NO_PROXY: 'npm_config_noproxy',
}

const load = createRequire(import.meta.url)

/** The path of Electron's binary, which is downloaded the first time. */
export async function fetchElectron(): Promise<string> {
  const index = load.resolve('electron')
  const installed = process.env.ELECTRON_OVERRIDE_DIST_PATH || existsSync(join(dirname(index), 'path.txt'))
  if (!installed) await fillCache(createRequire(index))
  return load('electron') as string
}

/**
 * Electron's package unpacks its binary from this cache. It would download it too, but it waits five minutes
 * on a silent line, and says only "fetch failed".
 */
async function fillCache(fromElectron: NodeJS.Require): Promise<void> {
  useProxy()
  const { downloadArtifact } = fromElectron('@electron/get') as typeof Get
  const line = new AbortController()
  const stall = setTimeout(
    () => line.abort(new Error(`nothing came for ${STALL_SECONDS} seconds`)),
    STALL_SECONDS * 1000,
  )
  let announced = false

  async function getProgressCallback(): Promise<void> {
    stall.refresh()
    if (!announced) console.error('Downloading Electron, this once…')
    announced = true
  }

  await downloadArtifact({
    artifactName: 'electron',
    version: fromElectron('./package.json').version,
    checksums: fromElectron('./checksums.json'),
    cacheRoot: process.env.electron_config_cache,
    downloadOptions: { signal: line.signal, getProgressCallback },
  }).finally(() => clearTimeout(stall))
}

/** The downloader ignores a proxy unless it is told otherwise before it is loaded. */
function useProxy(): void {
  const { env } = process
  env.ELECTRON_GET_USE_PROXY = 'true'
  for (const [name, npmName] of Object.entries(PROXY_SETTINGS)) if (env[npmName]) env[name] ??= env[npmName]
}
