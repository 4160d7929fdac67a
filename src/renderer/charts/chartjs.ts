import { Chart, Filler, LinearScale, LineController, LineElement, PointElement, Tooltip } from 'chart.js'
import annotation from 'chartjs-plugin-annotation'

Chart.register(LineController, LineElement, PointElement, LinearScale, Filler, Tooltip, annotation)
Chart.defaults.animation = false
Chart.defaults.maintainAspectRatio = false

export { Chart }
