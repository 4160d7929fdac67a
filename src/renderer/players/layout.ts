/** The least room that a seat needs, in ems: with its portrait above the name, or beside it. */
const UPRIGHT = { across: 6.4, down: 10.5 }
const SIDEWAYS = { across: 9.5, down: 4.4 }
const MOST_UPRIGHT = 5

export interface Seating {
  columns: number
  rows: number
  upright: boolean
  /** The size of type, in pixels. */
  em: number
}

/** The grid that gives `count` characters the largest type in a room of that size. */
export function seating(count: number, width: number, height: number): Seating {
  const upright = count <= MOST_UPRIGHT
  const { across, down } = upright ? UPRIGHT : SIDEWAYS
  const grids = Array.from({ length: count }, (_, index) => {
    const rows = index + 1
    const columns = Math.ceil(count / rows)
    return { columns, rows, upright, em: Math.min(width / columns / across, height / rows / down) }
  })
  return grids.reduce((best, grid) => (grid.em > best.em ? grid : best))
}
