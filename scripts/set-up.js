// Makes a fresh clone ready to run. It comes before any dependency, so it uses Node alone.
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'

const SOURCES = ['src', 'resources', 'package.json', 'package-lock.json', 'electron.vite.config.ts']
const LAST_BUILT = 'out/renderer/index.html'

if (!dependenciesInstalled()) {
  run(
    'Installing dependencies…',
    'npm install --global=false --include=dev --no-save --ignore-scripts --no-audit --no-fund',
  )
}
if (!existsSync(LAST_BUILT) || Math.max(...SOURCES.map(lastChanged)) > lastChanged(LAST_BUILT)) {
  run('Building Wits End…', 'npm run build')
}

function dependenciesInstalled() {
  const { packages } = readJson('package-lock.json')
  return Object.keys(packages[''].devDependencies).every((name) => {
    const manifest = `node_modules/${name}/package.json`
    return existsSync(manifest) && readJson(manifest).version === packages[`node_modules/${name}`].version
  })
}

function readJson(file) {
  return JSON.parse(readFileSync(file, 'utf8'))
}

function lastChanged(path) {
  const stats = statSync(path)
  const inside = stats.isDirectory() ? readdirSync(path) : []
  return Math.max(stats.mtimeMs, ...inside.map((name) => lastChanged(join(path, name))))
}

/** Shows a command's output only if it fails, and leaves standard output to the app. */
function run(notice, command) {
  console.error(notice)
  const { status, stdout, stderr } = spawnSync(command, { shell: true, encoding: 'utf8' })
  if (status === 0) return
  console.error(`${stdout}${stderr}\n“${command}” failed.`)
  process.exit(1)
}
