import { readdirSync } from 'node:fs'
import { parseArgs } from 'node:util'
import type { Part } from './measure'

const known = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.ts') && file !== 'run.ts' && file !== 'measure.ts')
  .map((file) => file.replace(/\.ts$/, ''))

const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true })
const unknown = positionals.find((name) => !known.includes(name))
if (unknown) {
  console.error(`There is no part called “${unknown}”. The parts are: ${known.join(', ')}.`)
  process.exit(2)
}

function verdict(value: number, goal?: NonNullable<Part['goals']>[string]) {
  if (!goal) return ''
  const [text, met] =
    'atMost' in goal
      ? [`≤ ${goal.atMost}`, value <= goal.atMost]
      : [`≥ ${goal.atLeast}`, value >= goal.atLeast]
  return `goal ${text}: ${met ? 'met' : 'MISSED'}`
}

const all: Record<string, number> = {}
for (const name of positionals.length > 0 ? positionals : known) {
  const part: Part = await import(`./${name}.ts`)
  const figures = await part.run()
  console.log(`\n${name}`)
  for (const [figure, value] of Object.entries(figures)) {
    all[figure] = Number(value.toPrecision(4))
    console.log(
      `  ${figure.padEnd(36)}${value.toFixed(2).padStart(12)}  ${verdict(value, part.goals?.[figure])}`.trimEnd(),
    )
  }
}
if (values.json) console.log(JSON.stringify(all))
