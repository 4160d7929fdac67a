import type { ChartDataset, PointStyle, ScaleOptions } from 'chart.js'
import type { AnnotationOptions } from 'chartjs-plugin-annotation'
import { MARKS, type ChartMark, type Plot, type Point, type Series } from '../../shared/charts'
import { keysOf, signed } from '../../shared/words'
import { lookOf, type LineChart, type Theme } from './theme'

type Dataset = ChartDataset<'line', Point[]>

export const SHAPES = {
  temporary: { style: 'triangle', radius: 4.5 },
  indefinite: { style: 'rectRot', radius: 7.5 },
  disorder: { style: 'rectRot', radius: 7.5 },
  permanent: { style: 'crossRot', radius: 8 },
  form: { style: 'rectRot', radius: 7.5 },
  final: { style: 'crossRot', radius: 8 },
} satisfies Record<ChartMark, { style: PointStyle; radius: number }>

/** Past this many steps, dots and full-sized marks would hide the lines. */
const ROOMY_STEPS = 60
/** The room that “Session 12” needs. */
const LABEL_PIXELS = 72

/** A line that stands alone needs nothing to tell it from others. */
export function lookIn({ series }: Plot, { look }: Series): ReturnType<typeof lookOf> {
  return lookOf(series.length > 1 ? look : 0)
}

/** The first datasets are the series' lines, in order. All but the `stressed` one fade. */
export function drawPlot(plot: Plot, theme: Theme, stressed: string | null): LineChart {
  const { zoom } = theme
  const roomy = plot.steps <= ROOMY_STEPS
  const colour = (series: Series, opacity = 1): string =>
    theme.colour(lookIn(plot, series).token, stressed && stressed !== series.who ? opacity / 6 : opacity)

  const line = (series: Series): Dataset => ({
    data: series.points,
    borderColor: colour(series),
    backgroundColor: colour(series),
    borderDash: lookIn(plot, series).dashes.map((length) => length * zoom),
    borderWidth: (roomy ? 1.75 : 1.25) * zoom,
    pointRadius: roomy ? series.points.map(({ entry }) => (entry === undefined ? 0 : 1.5 * zoom)) : 0,
    order: 1,
  })
  const maximum = (series: Series): Dataset => ({
    data: series.maximum,
    borderColor: colour(series, plot.series.length > 1 && !stressed ? 0.45 : 0.9),
    borderDash: [zoom, 3 * zoom],
    borderWidth: zoom,
    pointRadius: 0,
    order: 2,
  })
  const marks = (series: Series): Dataset[] =>
    keysOf(MARKS)
      .map((mark) => ({
        data: series.points.filter((point) => point.marks?.includes(mark)),
        showLine: false,
        borderColor: colour(series),
        backgroundColor: mark === 'temporary' ? colour(series) : 'transparent',
        borderWidth: (roomy ? 1.5 : 1) * zoom,
        pointStyle: SHAPES[mark].style,
        pointRadius: SHAPES[mark].radius * zoom * (roomy ? 1 : 0.6),
      }))
      .filter(({ data }) => data.length > 0)

  const datasets = [...plot.series.map(line), ...plot.series.map(maximum), ...plot.series.flatMap(marks)]
  const banded = plot.bands.length > 0
  return {
    data: { datasets: datasets.map((dataset) => ({ ...dataset, clip: false })) },
    options: {
      parsing: false,
      events: [],
      layout: { autoPadding: false, padding: { top: 9 * zoom, right: 9 * zoom } },
      scales: { x: sessionAxis(plot, theme), y: banded ? bandAxis(plot) : pointAxis(plot) },
      plugins: { annotation: { annotations: banded ? bands(plot, theme) : [zeroLine(theme)] } },
    },
  }
}

function sessionAxis({ steps, sessions }: Plot, { colour, zoom }: Theme): ScaleOptions<'linear'> {
  const closest = Math.min(...sessions.map(({ x }, place) => (sessions[place + 1]?.x ?? Infinity) - x))
  return {
    type: 'linear',
    min: 0,
    max: steps,
    border: { display: false },
    grid: { color: colour('rule'), tickLength: 3 },
    afterBuildTicks: (axis) => (axis.ticks = sessions.map(({ x }) => ({ value: x }))),
    ticks: {
      align: 'start',
      maxRotation: 0,
      autoSkip: false,
      padding: 1,
      callback(_, place) {
        const roomy = (closest / steps) * this.maxWidth >= LABEL_PIXELS * zoom
        return `${roomy ? 'Session ' : 'S'}${sessions[place]?.number}`
      },
    },
  } as ScaleOptions<'linear'>
}

function pointAxis({ series }: Plot): ScaleOptions<'linear'> {
  const values = series.flatMap(({ points, maximum }) => [...points, ...maximum].map(({ y }) => y))
  const min = values.reduce((a, b) => Math.min(a, b), 0)
  const max = values.reduce((a, b) => Math.max(a, b), 1)
  const ticks = [0, Math.round(max / 10) * 5, max].filter((value, place, all) => all.indexOf(value) === place)
  return {
    type: 'linear',
    min,
    max,
    border: { display: false },
    grid: { drawOnChartArea: false, tickLength: 3 },
    afterBuildTicks: (axis) => (axis.ticks = ticks.map((value) => ({ value }))),
    ticks: { callback: (value) => signed(Number(value)) },
  } as ScaleOptions<'linear'>
}

/** Worse is lower, as it is for points. */
function bandAxis({ bands }: Plot): ScaleOptions<'linear'> {
  return {
    type: 'linear',
    min: 0,
    max: bands.length,
    reverse: true,
    border: { display: false },
    grid: { display: false },
    afterBuildTicks: (axis) => (axis.ticks = bands.map((_, level) => ({ value: level + 0.5 }))),
    ticks: { autoSkip: false, callback: (_, level) => bands[level] },
  } as ScaleOptions<'linear'>
}

function bands(plot: Plot, { colour }: Theme): AnnotationOptions[] {
  return plot.bands.map((_, level) => ({
    type: 'box',
    drawTime: 'beforeDatasetsDraw',
    yMin: level,
    yMax: level + 1,
    backgroundColor: colour('grave', 0.03 * level),
    borderColor: colour('rule'),
    borderWidth: 0.5,
  }))
}

function zeroLine({ colour, zoom }: Theme): AnnotationOptions {
  return {
    type: 'line',
    drawTime: 'beforeDatasetsDraw',
    scaleID: 'y',
    value: 0,
    borderColor: colour('grave'),
    borderWidth: 1.5 * zoom,
  }
}
