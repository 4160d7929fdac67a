import type { Block, Item, Profile, Section } from '../../../shared/summary'
import type { Character } from '../../engine/world'

/** Each of these gives nothing when it has nothing to say, so a summary has no empty parts. */
export function section(heading: string, ...blocks: Block[][]): Section[] {
  return blocks.some(({ length }) => length > 0) ? [{ heading, blocks: blocks.flat() }] : []
}

export function paragraph(text: string): Block[] {
  return text === '' ? [] : [{ type: 'text', text }]
}

export function itemList(items: Item[]): Block[] {
  return items.length === 0 ? [] : [{ type: 'list', items }]
}

export function table(head: string[], rows: string[][]): Block[] {
  return rows.length === 0 ? [] : [{ type: 'table', head, rows }]
}

export function item(label: string, ...parts: string[]): Item[] {
  const text = parts.filter((part) => part !== '').join('; ')
  return text === '' ? [] : [{ label, text }]
}

export function profile(name: string, parts: Partial<Profile>): Profile {
  return { type: 'profile', name, facts: [], plots: [], grids: [], blanks: [], ...parts }
}

export function nameAndPresence({ name, presence }: Character): string {
  return presence === 'present' ? name : `${name} (${presence})`
}

/** "62 → 55", or "62" if nothing changed. */
export function course(from: string | undefined, to: string): string {
  return from === undefined || from === to ? to : `${from} → ${to}`
}

/** The last few, led by a count of the rest. */
export function latest(texts: string[], most: number): string[] {
  return texts.length <= most ? texts : [`${texts.length - most} earlier`, ...texts.slice(-most)]
}
