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

function forbid(files, group) {
  const patterns = [{ group, message: 'Imports point inwards: see docs/architecture.md.' }]
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } }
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
  forbid(['src/shared/**'], ['node:*', ...HOSTS, '**/main/**', '**/renderer/**']),
  forbid(['src/renderer/**'], ['node:*', ...HOSTS, '**/main/**']),
  {
    ...forbid(['src/main/**'], [...HOSTS, '**/renderer/**']),
    ignores: ['src/main/electron/**', 'src/main/browser/**'],
  },
  forbid(['src/main/campaign/**'], OUTSIDE_THE_GAME),
  forbid(['src/main/rules/**'], [...OUTSIDE_THE_GAME, '**/campaign/*']),
)
