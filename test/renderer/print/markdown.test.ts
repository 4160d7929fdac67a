import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { profile } from '../../../src/main/campaign/summary/blocks'
import { makeMarkdown } from '../../../src/renderer/print/markdown'
import { fileNameOf } from '../../../src/renderer/print/naming'
import type { Block, Summary } from '../../../src/shared/summary'

const reader = new MarkdownIt({ html: true })
const sheet = (text: string, blocks: Block[]): Summary => ({
  campaign: text,
  title: text,
  lead: 'x',
  sections: [{ heading: 'H', blocks }],
})

/** What a reader shows, with `text` in every place that a GM's words can stand. */
function shown(text: string) {
  const blocks: Block[] = [
    { type: 'text', text: `x\n${text}\n${text}` },
    {
      type: 'list',
      items: [
        { label: text, text },
        { label: '', text },
      ],
    },
    { type: 'table', head: ['A', 'B'], rows: [[text, text]] },
    profile(text, {}),
  ]
  return reader.render(makeMarkdown(sheet(text, blocks)))
}

function expectAsText(text: string) {
  expect(shown(text)).toBe(shown('WORDS').replaceAll('WORDS', () => reader.utils.escapeHtml(text)))
}

test.each([
  '=1+1',
  'a|b',
  'a\\|b',
  '<b>',
  '![x](http://y)',
  '**a**',
  '# a #',
  '1. a',
  '- a',
  '---',
  '===',
  '`a`',
  '&amp;',
  '~~a~~',
  '> a',
  '影の王',
])('%s stays text', expectAsText)

test('so does any other', () => {
  const text = fc.string({ unit: fc.constantFrom(...'\\`*_[]<>|~&#$-+=:.)(!1a "'), minLength: 1 })
  fc.assert(
    fc.property(
      text.map((words) => words.trim() || 'a'),
      expectAsText,
    ),
    { seed: 1, numRuns: 500 },
  )
})

test('a chart becomes bars, which keep a dip', () => {
  const points = [80, 80, 5, 80, 40].map((y, place) => ({ x: [0, 2, 2.5, 3, 4][place], y }))
  const series = [{ who: '', name: '', look: 0, points, maximum: [{ x: 0, y: 80 }] }]
  const plots = [{ name: 'Sanity', description: '', steps: 4, sessions: [], bands: [], series }]
  expect(makeMarkdown(sheet('x', [profile('A', { plots })]))).toContain('**Sanity, charted:** ███▁▄\n')
})

test.each([
  ['=1+1', '=1+1 - =1+1'],
  ['../a|b', '_a_b - _a_b'],
  ['<b>', '_b_ - _b_'],
  ['Session 3: 影', 'Session 3_ 影 - Session 3, 影'],
])('the file of %s is named %s', (text, name) => {
  expect(fileNameOf(sheet(text, []))).toBe(`${name} (GM only)`)
})

test('a long name fits any file system', () => {
  expect(Buffer.byteLength(`${fileNameOf(sheet('影'.repeat(120), []))}.pdf`)).toBeLessThanOrEqual(255)
})
