/** A seat's content is about this many ems across and down: beside a portrait, or beneath one. */
const SHAPES = [
  { upright: false, across: 9.5, down: 4.4 },
  { upright: true, across: 6.4, down: 10 },
]

/** A portrait above the name looks better, and is worth slightly smaller type. */
const UPRIGHT_BONUS = 1.45

export interface Seating {
  columns: number
  rows: number
  upright: boolean
  /** The size of type, in pixels. */
  em: number
}

/** The grid that gives `count` characters the largest type in a room of that size. */
export function seating(count: number, width: number, height: number): Seating {
  const worth = ({ em, upright }: Seating): number => (upright && count <= 6 ? em * UPRIGHT_BONUS : em)
  const options = Array.from({ length: Math.max(1, count) }, (_, index) => index + 1).flatMap((most) => {
    const rows = Math.max(1, Math.ceil(count / most))
    const columns = Math.max(1, Math.ceil(count / rows))
    return SHAPES.map(({ upright, across, down }) => {
      const em = Math.min(width / columns / across, height / rows / down)
      return { columns, rows, upright, em }
    })
  })
  return options.reduce((best, option) => (worth(option) > worth(best) ? option : best))
}
