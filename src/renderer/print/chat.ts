import type { News } from '../../shared/players'
import type { Block, Item, Summary } from '../../shared/summary'

// Chats disagree on markup, so these use none: only line breaks and bullets.

export function makeNewsText({ cause, lines }: News): string {
  return [...(cause ? [cause] : []), ...lines.map(({ text }) => text)].join('\n')
}

export function makeChatText({ title, lead, sections }: Summary): string {
  const parts = sections.map(({ heading, blocks }) =>
    [heading.toUpperCase(), ...blocks.flatMap(linesOf)].join('\n'),
  )
  return [`${title}\n${lead}`, ...parts].join('\n\n')
}

function bullet({ label, text }: Item): string {
  return `• ${[label, text].filter(Boolean).join(': ').replaceAll('\n', '\n  ')}`
}

function linesOf(block: Block): string[] {
  switch (block.type) {
    case 'text':
      return [block.text]
    case 'picture':
      return ['(A picture goes with this.)']
    case 'list':
      return block.items.map(bullet)
    case 'table':
      return [block.head, ...block.rows].map((cells) => cells.join(' · '))
    case 'profile':
      return [block.name, ...block.facts.map(bullet)].filter(Boolean)
  }
}
