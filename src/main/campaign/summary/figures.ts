import type { Plot } from '../../../shared/charts'
import type { Character } from '../../engine/world'
import { measuresOf } from '../../rulesets'
import { describe, plotOf } from '../history/plot'
import type { Measure } from '../measures/measure'
import type { Span } from './span'

/** A chart has the page's width when it is the only character's, and else half of it. */
const PAGE_PIXELS = 700

/**
 * A small chart for each character and measure, all on one axis of time. A level line is left out,
 * unless it is the character's only one. They hold no ids, which could tell players of secret actions.
 */
export function figuresOf(
  { entries, to }: Span,
  characters: readonly Character[],
  through: (measure: Measure) => Measure = (measure) => measure,
): (who: string) => Plot[] {
  const width = characters.length > 1 ? PAGE_PIXELS / 2 : PAGE_PIXELS
  const measures = measuresOf(characters, to).map(through)
  const plots = measures.map((measure) => {
    const measured = characters.filter((character) => measure.read(character) !== undefined)
    return { measure, plot: plotOf(measured.length > 0 ? entries : [], measured, measure, width) }
  })

  return (who) => {
    const own = plots.flatMap(({ measure, plot }): Plot[] => {
      const found = plot.series.find((series) => series.who === who)
      if (!found) return []
      const series = { ...found, who: '', look: 0, points: found.points.map(({ entry, ...point }) => point) }
      const sessions = plot.sessions.length > 1 ? plot.sessions : []
      return [{ ...plot, description: describe(series, measure), sessions, series: [series] }]
    })
    const eventful = own.filter(({ series }) =>
      series.some(({ points }) => points.some(({ y, marks }) => marks ?? y !== points[0]?.y)),
    )
    return eventful.length > 0 ? eventful : own.slice(0, 1)
  }
}
