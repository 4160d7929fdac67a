// Runs the shell's tests again on SECOND_NODE, since Electron embeds a newer Node than the oldest that we support.
import { spawnSync } from 'node:child_process'
import { createRequire } from 'node:module'

const node = process.env.SECOND_NODE
if (node) {
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli')
  const specs = ['shell', 'command', 'download'].map((name) => `/${name}.spec.ts`)
  console.log(`The shell’s tests, on ${node}:`)
  const { status, error } = spawnSync(node, [playwright, 'test', ...specs], { stdio: 'inherit' })
  if (error) console.error(`SECOND_NODE could not be run: ${error.message}`)
  process.exitCode = status ?? 1
} else {
  console.log('Skipped: the shell’s tests on a second Node, and the lock between the two.')
  console.log('To run them, set SECOND_NODE to the path of Node 24 (or of Node 20, if this is 24).')
}
