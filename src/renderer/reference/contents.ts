import type { Topic } from '../../shared/views'

export const TITLES: Record<Topic, string> = {
  scores: 'Scores',
  checks: 'Checks and losses',
  temporary: 'Temporary insanity',
  indefinite: 'Indefinite insanity',
  slide: 'The slide',
  time: 'Time',
  recovery: 'Recovery',
  spells: 'Spells',
  'house-rules': 'House rules',
  gauges: 'Record gauges',
  forecasts: 'Forecasts',
  losses: 'Suggested losses',
}

/** All that a campaign with no Sanity scores is shown. */
export const FUDGE_TOPICS: readonly Topic[] = ['gauges', 'house-rules', 'forecasts']
