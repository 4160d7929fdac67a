import type { Chart } from 'chart.js'

let loaded = $state.raw<typeof Chart>()

/** Undefined until `loadCharts` is done. */
export const chartClass = (): typeof Chart | undefined => loaded

/** Chart.js is heavy, so nothing else waits for it. A canvas does not wait for its font, so that is loaded too. */
export async function loadCharts(): Promise<void> {
  const [library] = await Promise.all([
    import('./chartjs'),
    document.fonts.load(`1rem ${getComputedStyle(document.body).fontFamily}`),
  ])
  loaded = library.Chart
}
