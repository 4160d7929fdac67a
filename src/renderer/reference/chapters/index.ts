import type { Component } from 'svelte'
import type { Topic } from '../../../shared/views'
import Checks from './Checks.svelte'
import Forecasts from './Forecasts.svelte'
import Gauges from './Gauges.svelte'
import HouseRules from './HouseRules.svelte'
import Indefinite from './Indefinite.svelte'
import Losses from './Losses.svelte'
import Recovery from './Recovery.svelte'
import Scores from './Scores.svelte'
import Slide from './Slide.svelte'
import Spells from './Spells.svelte'
import Temporary from './Temporary.svelte'
import Time from './Time.svelte'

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
