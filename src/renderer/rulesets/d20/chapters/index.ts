import type { Reference } from '../../../reference/contents'
import { contents } from './contents'
import Checks from './Checks.svelte'
import Indefinite from './Indefinite.svelte'
import Losses from './Losses.svelte'
import Plans from './Plans.svelte'
import Recovery from './Recovery.svelte'
import Resistance from './Resistance.svelte'
import Scores from './Scores.svelte'
import Slide from './Slide.svelte'
import Spells from './Spells.svelte'
import Temporary from './Temporary.svelte'
import Time from './Time.svelte'

export default {
  ...contents,
  texts: {
    scores: Scores,
    checks: Checks,
    temporary: Temporary,
    indefinite: Indefinite,
    slide: Slide,
    time: Time,
    recovery: Recovery,
    spells: Spells,
    losses: Losses,
    'house-rules': Resistance,
    forecasts: Plans,
  },
} satisfies Reference<typeof contents>
