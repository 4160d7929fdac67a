import type { Reference } from '../../../reference/contents'
import Adaptation from './Adaptation.svelte'
import Bonds from './Bonds.svelte'
import Checks from './Checks.svelte'
import { contents } from './contents'
import Disorders from './Disorders.svelte'
import Insanity from './Insanity.svelte'
import Plans from './Plans.svelte'
import Recovery from './Recovery.svelte'
import Scores from './Scores.svelte'

export default {
  ...contents,
  texts: {
    'bonds/scores': Scores,
    'bonds/checks': Checks,
    'bonds/bonds': Bonds,
    'bonds/insanity': Insanity,
    'bonds/disorders': Disorders,
    'bonds/adaptation': Adaptation,
    'bonds/recovery': Recovery,
    forecasts: Plans,
  },
} satisfies Reference<typeof contents>
