import type { Reference } from '../../../reference/contents'
import { contents } from './contents'
import Gauges from './Gauges.svelte'

export default {
  ...contents,
  forecasts: 'For an opposed action, it gives each character’s chance of ending at each level of the gauge.',
  texts: { gauges: Gauges },
} satisfies Reference<typeof contents>
