import { choice, daysPerMonth, toggle } from '../house-rule'

export const D20_HOUSE_RULES = {
  permanentAt: choice(
    'Point of no return',
    'The score at which a sliding character is lost for good.',
    { 'minus-wisdom': 'Minus Wisdom', 'minus-ten': '−10', 'below-zero': 'Anything below 0' },
    'minus-wisdom',
  ),
  shockRounding: choice(
    'Shock threshold',
    'How half of an odd Wisdom is rounded: rounding up makes shocks rarer.',
    { down: 'Round down', up: 'Round up' },
    'down',
  ),
  severeShockIsLong: toggle(
    'Severe shocks are long',
    'A loss greater than Wisdom that fails the shock check always brings a long episode.',
    false,
  ),
  indefiniteWindow: choice(
    'Indefinite insanity',
    'Which losses count towards the fifth of Sanity that brings it on.',
    { hour: 'All within an hour', 'single-roll': 'Each loss alone', off: 'Never' },
    'hour',
  ),
  permanentCures: choice(
    'Cures for permanent insanity',
    'Which spells can bring a character back from the point of no return.',
    { 'five-spells': 'All five spells', 'wish-and-miracle': 'Wish and miracle' },
    'five-spells',
  ),
  careNeedsRanks: toggle(
    'Immediate care needs ranks',
    'Without this anyone may try to stabilise or snap someone out of it; therapy always needs 5 ranks.',
    true,
  ),
  daysPerMonth,
  resistance: choice(
    'Resistance',
    'What comes off each loss to a creature.',
    { off: 'Nothing', level: 'Character level', wisdom: 'Wisdom modifier' },
    'off',
  ),
  habituation: toggle(
    'Habituation',
    'In one session, a kind of creature takes no more in all than the most it can take in one check.',
    false,
  ),
}
