import type { Percentiles, SanityOdds } from '../../shared/api/forecast'
import { signed } from '../../shared/words'
import type { LineChart, Theme } from '../charts/theme'
import { percent } from './figures'

export interface SceneLabel {
  number: number
  title: string
}

type Line = LineChart['data']['datasets'][number]

/** Places in `Percentiles`. */
const [LOWEST, LOW, MEDIAN, HIGH, HIGHEST] = [0, 1, 2, 3, 4]

export function spreadInWords(percentiles: Percentiles): string {
  const [lowest, median, highest] = [LOWEST, MEDIAN, HIGHEST].map((place) => signed(percentiles[place] ?? 0))
  return lowest === highest
    ? `Median ${median}`
    : `Median ${median}; ${lowest} to ${highest} nine times in ten`
}

export function fanChart({ fan }: SanityOdds, scenes: SceneLabel[], { colour, zoom }: Theme): LineChart {
  const line = (place: number, look: Partial<Line> = {}): Line => ({
    data: fan.map((percentiles, x) => ({ x, y: percentiles[place] ?? 0 })),
    borderWidth: 0,
    pointRadius: 0,
    pointHoverRadius: 0,
    ...look,
  })
  const least = Math.min(...fan.flat())
  const band = { fill: '-1', backgroundColor: colour('accent', 0.2) }
  const median = { borderColor: colour('accent'), borderWidth: 2 * zoom }
  return {
    data: {
      datasets: [line(MEDIAN, median), line(LOW), line(HIGH, band), line(LOWEST), line(HIGHEST, band)],
    },
    options: {
      interaction: { mode: 'index', intersect: false },
      scales: {
        x: {
          type: 'linear',
          min: 0,
          max: Math.max(1, fan.length - 1),
          ticks: {
            precision: 0,
            maxRotation: 0,
            callback: (x) => (x === 0 ? 'Now' : scenes[Number(x) - 1]?.number),
          },
        },
        y: {
          // There is room around the lines, but none below 0 unless Sanity can go there.
          suggestedMin: least === 0 ? 0 : least - 1,
          suggestedMax: Math.max(...fan.flat()) + 1,
          grid: { color: ({ tick }) => colour(tick?.value === 0 ? 'grave' : 'rule') },
          ticks: { precision: 0, maxTicksLimit: 6, callback: (y) => signed(Number(y)) },
        },
      },
      plugins: {
        tooltip: {
          displayColors: false,
          filter: ({ datasetIndex }) => datasetIndex === 0,
          callbacks: {
            title: ([point]) => scenes[(point?.dataIndex ?? 0) - 1]?.title ?? 'Now',
            label: ({ dataIndex }) => spreadInWords(fan[dataIndex] ?? []),
          },
        },
      },
    },
  }
}

export function finalChart({ final: { least, chances } }: SanityOdds, { colour, zoom }: Theme): LineChart {
  // An empty score at each end closes the outline.
  const data = [0, ...chances, 0].map((y, place) => ({ x: least - 1 + place, y }))
  const outline: Line = {
    data,
    stepped: 'middle',
    fill: 'origin',
    backgroundColor: colour('accent', 0.3),
    borderColor: colour('accent'),
    borderWidth: zoom,
    pointRadius: 0,
  }
  return {
    data: { datasets: [outline] },
    options: {
      interaction: { mode: 'index', intersect: false },
      scales: {
        x: {
          type: 'linear',
          min: least - 1,
          max: least + chances.length,
          grid: { color: ({ tick }) => colour(tick?.value === 0 ? 'grave' : 'rule') },
          ticks: {
            precision: 0,
            maxRotation: 0,
            includeBounds: false,
            callback: (x) => (Number(x) < Math.min(0, least) ? null : signed(Number(x))),
          },
        },
        y: {
          beginAtZero: true,
          ticks: { maxTicksLimit: 5, precision: 2, callback: (y) => percent(Number(y)) },
        },
      },
      plugins: {
        tooltip: {
          displayColors: false,
          callbacks: {
            title: () => '',
            label: ({ parsed: { x, y } }) => `Sanity ${signed(x ?? 0)}: ${percent(y ?? 0)}`,
          },
        },
      },
    },
  }
}
