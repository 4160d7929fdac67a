import type { Plot } from '../../shared/charts'
import type { Block, BoxGrid, Item, Profile, Summary } from '../../shared/summary'
import { bannerOf } from './naming'

const BARS = '▁▂▃▄▅▆▇█'
const MOST_BARS = 40

/** Text that no Markdown reader takes for markup, on one line. */
function plain(text: string): string {
  return text
    .trim()
    .replace(/\s*[\r\n]\s*/g, ' ')
    .replace(/[\\`*_[\]<>|~&#$]/g, '\\$&')
    .replace(/^(\d*)([-+=:.)])/, '$1\\$2')
}

/** Keeps the writer's line breaks. */
function lines(text: string, indent = ''): string {
  return text
    .trim()
    .split(/\s*\n\s*\n\s*/)
    .map((paragraph) => paragraph.split('\n').map(plain).join(`  \n${indent}`))
    .join(`\n\n${indent}`)
}

function bullet({ label, text }: Item): string {
  const lead = label && `**${plain(label)}${text && ':'}**`
  return `- ${[lead, lines(text, '  ')].filter(Boolean).join(' ')}`
}

function table(head: string[], rows: string[][]): string {
  const row = (cells: string[]): string => `| ${cells.join(' | ')} |`
  return [head.map(plain), head.map(() => '---'), ...rows.map((cells) => cells.map(plain))]
    .map(row)
    .join('\n')
}

/** A chart as a row of bars, each the worst of its stretch. */
function bars({ name, steps, bands, series: [line] }: Plot): Item {
  const { points = [], maximum = [] } = line ?? {}
  const top = bands.length || Math.max(1, ...maximum.map(({ y }) => y))
  const length = Math.min(MOST_BARS, steps + 1)
  const worst: number[] = []
  const last: number[] = []
  for (const { x, y } of points) {
    const place = Math.round((x / steps) * (length - 1))
    const height = Math.max(0, Math.ceil(((bands.length > 0 ? top - y : y) / top) * BARS.length) - 1)
    worst[place] = Math.min(worst[place] ?? Infinity, height)
    last[place] = height
  }
  const drawn = Array.from(
    worst,
    (height, place) => BARS[height ?? last.slice(0, place).findLast(Number.isFinite) ?? -1],
  )
  return { label: `${name}, charted`, text: drawn.join('') }
}

function boxes({ name, state, rows, overflow }: BoxGrid): string {
  const cells = rows.map(({ name, aside, boxes, marked }) => [
    `${name} ${aside}`,
    '☒'.repeat(marked) + '☐'.repeat(boxes - marked),
  ])
  return table([name, state], overflow > 0 ? [...cells, ['Past the last box', `${overflow}`]] : cells)
}

function profile({ name, facts, plots, grids }: Profile): string[] {
  return [
    name && `### ${plain(name)}`,
    [...facts, ...plots.map(bars)].map(bullet).join('\n'),
    ...grids.map(boxes),
  ]
}

function block(block: Block): string | string[] {
  switch (block.type) {
    case 'text':
      return lines(block.text)
    case 'picture':
      return '(A picture goes with this.)'
    case 'list':
      return block.items.map(bullet).join('\n')
    case 'table':
      return table(block.head, block.rows)
    case 'profile':
      return profile(block)
  }
}

export function makeMarkdown(summary: Summary): string {
  const { title, lead, sections } = summary
  const parts = sections.flatMap(({ heading, blocks }) => [`## ${plain(heading)}`, ...blocks.flatMap(block)])
  return (
    [`# ${plain(title)}`, plain(`${bannerOf(summary)} · ${lead}`), ...parts].filter(Boolean).join('\n\n') +
    '\n'
  )
}
