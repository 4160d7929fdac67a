import type { Component } from 'svelte'
import type { Topic } from '../../../shared/views'
import Checks from '../../rulesets/d20/chapters/Checks.svelte'
import Forecasts from './Forecasts.svelte'
import Gauges from '../../rulesets/gauges/Chapter.svelte'
import HouseRules from './HouseRules.svelte'
import Indefinite from '../../rulesets/d20/chapters/Indefinite.svelte'
import Losses from '../../rulesets/d20/chapters/Losses.svelte'
import Recovery from '../../rulesets/d20/chapters/Recovery.svelte'
import Scores from '../../rulesets/d20/chapters/Scores.svelte'
import Slide from '../../rulesets/d20/chapters/Slide.svelte'
import Spells from '../../rulesets/d20/chapters/Spells.svelte'
import Temporary from '../../rulesets/d20/chapters/Temporary.svelte'
import Time from '../../rulesets/d20/chapters/Time.svelte'

export const CHAPTERS: Record<Topic, Component> = {
  scores: Scores,
  checks: Checks,
  temporary: Temporary,
  indefinite: Indefinite,
  slide: Slide,
  time: Time,
  recovery: Recovery,
  spells: Spells,
  'house-rules': HouseRules,
  gauges: Gauges,
  forecasts: Forecasts,
  losses: Losses,
}
