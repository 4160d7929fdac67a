import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'

const SYNC = ['open', 'read', 'write', 'fsync', 'fdatasync', 'fstat', 'stat', 'close', 'rename', 'truncate']
  .concat('mkdir', 'rm', 'readdir', 'readFile', 'writeFile')
  .map((name) => `${name}Sync`)
/** What file streams call. */
const ASYNC = ['open', 'read', 'write', 'writev', 'fsync', 'close']

export interface Fault {
  code: string
  /** Every later operation fails too. */
  lasting?: boolean
  /** Only writes count: one stops halfway without an error, and the next fails. */
  short?: boolean
}

/** Fails the `nth` file operation in a folder, counting from 0, until `mend()`. */
export function injectFault(folder: string, nth: number, { code, lasting, short }: Fault) {
  const patched = fs as any
  const originals = Object.fromEntries([...SYNC, ...ASYNC].map((name) => [name, patched[name]]))
  const descriptors = new Set<unknown>()
  let seen = 0

  for (const [name, original] of Object.entries(originals)) {
    const sync = name.endsWith('Sync')
    patched[name] = (target: unknown, ...args: any[]) => {
      if (!descriptors.has(target) && !String(target).startsWith(folder)) return original(target, ...args)
      const turn = short && !['writeSync', 'write', 'writev'].includes(name) ? -1 : seen++
      if (name.startsWith('close')) descriptors.delete(target)

      if (short && turn === nth && name === 'writev') {
        const [pieces, position, done] = args
        const half = pieces[0].subarray(0, Math.ceil(pieces[0].length / 2))
        return original(target, [half], position, (error: unknown, written: number) =>
          done(error, written, pieces),
        )
      }
      if (short && turn === nth) {
        const [bytes, offset = 0, length = bytes.length - offset, ...rest] = args
        return original(target, bytes, offset, Math.ceil(length / 2), ...rest)
      }
      if (turn === (short ? nth + 1 : nth) || (lasting && turn > nth)) {
        if (name.startsWith('close')) originals.closeSync(target)
        const error = Object.assign(new Error(`${code}: injected`), { code, syscall: name })
        if (sync) throw error
        return queueMicrotask(() => args.at(-1)(error))
      }

      if (name === 'open') {
        const done = args.pop()
        args.push(
          (error: unknown, descriptor: number) => (descriptors.add(descriptor), done(error, descriptor)),
        )
      }
      const result = original(target, ...args)
      if (name === 'openSync') descriptors.add(result)
      return result
    }
  }
  syncBuiltinESMExports()

  return {
    struck: () => seen > nth,
    mend() {
      Object.assign(fs, originals)
      syncBuiltinESMExports()
    },
  }
}
