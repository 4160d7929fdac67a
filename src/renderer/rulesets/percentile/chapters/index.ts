import type { Reference } from '../../../reference/contents'
import Checks from './Checks.svelte'
import { contents } from './contents'
import Insanity from './Insanity.svelte'
import Lore from './Lore.svelte'
import Plans from './Plans.svelte'
import Recovery from './Recovery.svelte'
import Scores from './Scores.svelte'

export default {
  ...contents,
  texts: {
    'percentile/scores': Scores,
    'percentile/checks': Checks,
    'percentile/insanity': Insanity,
    'percentile/lore': Lore,
    'percentile/recovery': Recovery,
    forecasts: Plans,
  },
} satisfies Reference<typeof contents>
