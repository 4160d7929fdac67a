import { choice, toggle } from '../house-rule'

export const PERCENTILE_HOUSE_RULES = {
  'percentile/habituation': toggle(
    'Getting used to it',
    'A kind of creature takes no more from a character, in all, than the most that one sight of it can cost.',
    true,
  ),
  'percentile/hardening': toggle(
    'Hardening',
    'Once Mythos has exceeded Sanity, a character’s losses are halved for good.',
    false,
  ),
  'percentile/luckHalves': toggle(
    'Luck halves a loss',
    'A player may pay twice a loss in Luck to halve it.',
    false,
  ),
  'percentile/fifthRounding': choice(
    'The day’s fifth',
    'How a fifth of Sanity is rounded: rounding up makes indefinite insanity rarer.',
    { down: 'Round down', up: 'Round up' },
    'down',
  ),
}
