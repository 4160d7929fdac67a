import type { DisplayedCharacter, News } from '../../shared/players'

/** The least room that a seat needs, in ems: with its portrait above the name, or beside it. */
const UPRIGHT = { across: 6.4, down: 10.5 }
const SIDEWAYS = { across: 9.5, down: 4.4 }
/** With no portraits among them, the words have the seat to themselves. */
const BARE = { across: 6.6, down: 3.6 }
const MOST_UPRIGHT = 5
const LONG_NAME = 20
const NEWS = { least: 19, most: 38, perLine: 1.4, perLetter: 0.028 }

export interface Seating {
  columns: number
  rows: number
  upright: boolean
  /** Every seat has a portrait, or an initial in place of one. */
  portraits: boolean
  /** The size of type, in pixels. */
  em: number
  /** The heights of a name and of all beneath it, in ems. Every seat has the same, so that they line up. */
  name: number
  standing: number
  /** In ems: no seat is taller than what it holds needs. */
  tallest: number
}

/** The grid that gives the characters the largest type in a room of that size. */
export function seating(characters: DisplayedCharacter[], width: number, height: number): Seating {
  const upright = characters.length <= MOST_UPRIGHT
  const portraits = upright || characters.some(({ portrait }) => portrait !== null)
  const name = characters.some(({ name }) => name.length > LONG_NAME) ? 1.5 : 1.25
  const standing = Math.max(...characters.map(standingHeight))
  const { across, down } = upright ? UPRIGHT : portraits ? SIDEWAYS : BARE
  const grids = characters.map((_, index) => {
    const rows = index + 1
    const columns = Math.ceil(characters.length / rows)
    return { columns, rows, em: Math.min(width / columns / across, height / rows / down) }
  })
  return {
    ...grids.reduce((best, grid) => (grid.em > best.em ? grid : best)),
    upright,
    portraits,
    name,
    standing,
    tallest: upright ? 12 : Math.max(portraits ? SIDEWAYS.down + 0.4 : 0, name + standing + 1),
  }
}

/** In hundredths of the screen's height: a long result takes room from the seats. */
export function newsHeight(news: News | null | undefined): number {
  const wanted = (news?.lines ?? []).reduce(
    (sum, { text }) => sum + NEWS.perLine + NEWS.perLetter * text.length,
    0,
  )
  return Math.min(NEWS.most, Math.max(NEWS.least, wanted))
}

/** About an em a line. Whatever wraps further is set smaller. */
function standingHeight({ measures, conditions, scars }: DisplayedCharacter): number {
  const wraps = measures.some(({ label, figures }) => label !== null && figures)
  return 1.05 * measures.length + (wraps ? 0.8 : 0) + 0.9 * (conditions.length + scars.length)
}
