import type { ChartConfiguration } from 'chart.js'

const COLOURS = 8

/** One fewer than the colours, so that 56 lines in a row all differ. */
const DASHES = [[], [8, 3], [2, 2], [10, 3, 2, 3], [4, 4], [14, 4], [8, 2, 2, 2, 2, 2]]

/** The design tokens, as a canvas needs them. */
export interface Theme {
  /** `colour('ink-soft')` is `--ink-soft`. An opacity is from 0 to 1. */
  colour(token: string, opacity?: number): string
  font: { family: string; size: number }
  /** Pixels grow with the page: this is 1 on a laptop. */
  zoom: number
}

export type LineChart = Pick<ChartConfiguration<'line', { x: number; y: number }[]>, 'data' | 'options'>

/** The colour token and dashes of the nth line. */
export function lookOf(look: number): { token: string; dashes: number[] } {
  return { token: `series-${(look % COLOURS) + 1}`, dashes: DASHES[look % DASHES.length] ?? [] }
}

export function themeOf(element: Element): Theme {
  const style = getComputedStyle(element)
  const size = parseFloat(style.fontSize)
  return {
    colour(token, opacity = 1) {
      const colour = style.getPropertyValue(`--${token}`)
      return opacity === 1 ? colour : `color-mix(in srgb, ${colour} ${opacity * 100}%, transparent)`
    },
    font: { family: style.fontFamily, size },
    zoom: size / 13,
  }
}
