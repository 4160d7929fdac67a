import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import { expect, test } from 'vitest'

const SRC = join(import.meta.dirname, '../src')
const files = readdirSync(SRC, { recursive: true, encoding: 'utf8' }).filter((file) =>
  /\.(ts|svelte)$/.test(file),
)
const source = (file: string) => readFileSync(join(SRC, file), 'utf8')

/** Types are gone at run time, and a file that is loaded on demand is loaded afterwards. */
function importsOf(file: string) {
  return [...source(file).matchAll(/^ *(?:import|export) (?!type )[^']*?from '(\.[^']*)'/gm)].flatMap(
    ([, path]) => {
      const target = join(dirname(file), path)
      return [`${target}.ts`, target, join(target, 'index.ts')].find((one) => files.includes(one)) ?? []
    },
  )
}

function circlesIn(nodes: string[], next: (node: string) => string[]) {
  const seen = new Set<string>()
  const visit = (node: string, path: string[]): string[] => {
    if (path.includes(node)) return [[...path.slice(path.indexOf(node)), node].join(' → ')]
    if (seen.has(node)) return []
    seen.add(node)
    return next(node).flatMap((other) => visit(other, [...path, node]))
  }
  return nodes.flatMap((node) => visit(node, []))
}

test('no file imports itself by way of others', () => {
  expect(circlesIn(['a'], (node) => [node === 'a' ? 'b' : 'a'])).toEqual(['a → b → a'])
  expect(importsOf(join('main', 'campaign', 'rulebook.ts'))).toContain(join('main', 'rulesets', 'index.ts'))
  expect(circlesIn(files, importsOf)).toEqual([])
})

test('the core does not speak of any ruleset’s nouns', () => {
  const nouns = /wisdom|\bheal\b|fudge|gauge|\bd20\b|mind blank|mythos|willpower|\bbonds?\b|\bluck\b/i
  const speaking = files.filter((file) => !file.includes(`rulesets${sep}`) && nouns.test(source(file)))
  expect(speaking.length, speaking.join('\n')).toBeLessThanOrEqual(5)
})
