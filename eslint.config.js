import { readdirSync } from 'node:fs'
import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import svelte from 'eslint-plugin-svelte'
import globals from 'globals'
import ts from 'typescript-eslint'

const HOSTS = ['electron', 'electron-store', '**/electron/*', '**/browser/*']
const OUTSIDE_THE_GAME = [
  'node:*',
  ...HOSTS,
  '**/renderer/**',
  '**/storage/*',
  '**/exchange/*',
  '**/handlers/*',
]

const RULESETS = readdirSync('src/shared/rulesets', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name)

function restricted(files, group, rulesets) {
  const patterns = [
    { group, message: 'Imports point inwards: see docs/architecture.md.' },
    { regex: `(^|/)(${rulesets.join('|')})(/|$)`, message: 'Only a side’s list names a ruleset’s folder.' },
  ]
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } }
}

/** A side's core may import no ruleset, a ruleset no other, and the list any. */
function side(folder, group) {
  const others = (id) => RULESETS.filter((other) => other !== id)
  return [
    restricted([`${folder}/**`], group, RULESETS),
    ...RULESETS.map((id) => restricted([`${folder}/rulesets/${id}/**`], group, others(id))),
    restricted([`${folder}/rulesets/index.ts`], group, ['(?!)']),
  ]
}

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  { ignores: ['src/renderer/**', 'src/shared/**'], languageOptions: { globals: globals.node } },
  { files: ['src/renderer/**', 'test/**'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['src/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'svelte/no-at-html-tags': 'error',
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
      '@typescript-eslint/no-import-type-side-effects': 'error',
      eqeqeq: 'error',
    },
  },
  {
    files: ['test/**'],
    rules: { '@typescript-eslint/no-explicit-any': 'off', '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  side('src/shared', ['node:*', ...HOSTS, '**/main/**', '**/renderer/**']),
  side('src/renderer', ['node:*', ...HOSTS, '**/main/**']),
  side('src/main', [...HOSTS, '**/renderer/**']),
  restricted(['src/main/{electron,browser}/**'], ['**/renderer/**'], RULESETS),
  restricted(['src/main/{engine,campaign}/**'], OUTSIDE_THE_GAME, RULESETS),
)
