import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { describe, test } from 'vitest'
import { playScenario } from './driver'

const folder = resolve(process.env.INIT_CWD ?? '.', process.env.SCENARIOS || import.meta.dirname)
const files = readdirSync(folder).filter((file) => file.endsWith('.json'))

describe.each(files)('%s', (file) => {
  for (const scenario of JSON.parse(readFileSync(join(folder, file), 'utf8')))
    test(scenario.name, () => playScenario(scenario))
})
