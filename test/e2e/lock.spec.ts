import { execFileSync, spawn } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { expect, test } from './app'
import { launch } from './launch'

const { SECOND_NODE } = process.env

/** Takes the lock as release 1 does on Linux, and says how that went. */
async function release1(node: string, folder: string) {
  const name = `\0wits-end-${createHash('sha256').update(folder).digest('hex')}`
  const script = `net.createServer().on('error', (error) => console.log(error.code))
    .listen(${JSON.stringify(name)}, () => console.log('held'))`
  const child = spawn(node, ['-e', script])
  const closed = once(child, 'close')
  const [said] = await once(child.stdout, 'data')
  return { said: String(said).trim(), stop: () => (child.kill(), closed) }
}

const refusal = (dataDir: string, node: string) => launch({ dataDir, node }).then((app) => app.stop(), String)

test.describe(`across two Nodes${SECOND_NODE ? '' : ' (SECOND_NODE is not set)'}`, () => {
  test.skip(!SECOND_NODE, 'SECOND_NODE is not set')
  const nodes = [process.execPath, SECOND_NODE!]

  test('a folder that is open on either is refused on the other', async ({ folder }) => {
    const majors = nodes.map((node) => execFileSync(node, ['--version'], { encoding: 'utf8' }).split('.')[0])
    expect(majors[0], 'SECOND_NODE must be another version').not.toBe(majors[1])
    for (const [first, second] of [nodes, nodes.toReversed()]) {
      const app = await launch({ dataDir: folder, node: first! })
      expect(await refusal(folder, second!).finally(app.stop)).toContain('already running')
    }
  })

  test('release 1 and this one keep each other out, on each', async ({ folder }) => {
    test.skip(process.platform !== 'linux', 'Only the Linux lock differs from release 1.')
    for (const node of nodes) {
      const first = await release1(node, folder)
      expect(await refusal(folder, node).finally(first.stop)).toContain('already running')

      const app = await launch({ dataDir: folder, node })
      const second = await release1(node, folder)
      await Promise.all([app.stop(), second.stop()])
      expect(second.said).toBe('EADDRINUSE')
    }
  })
})
