import { effectOf } from '../../../shared/roll-tables'
import { INSANITIES, isTemporary, type Insanity } from '../../../shared/rulesets/d20/insanity'
import { makeDuration } from '../../../shared/time'
import type { Topic } from '../../../shared/views'
import { keysOf, signed } from '../../../shared/words'
import { phrase, type Phrase } from '../../engine/events'
import { findCharacter } from '../../engine/world'
import { INSANITY_TOPICS, nameOf } from './conditions'
import type { D20World, SanitySource, Scores } from './state'

const regains = (topic: Topic) => (points: number, now: string) =>
  phrase(`regains ${points} (now ${now})`, 'good', topic)

const SANITY_PHRASES: Record<SanitySource, (points: number, now: string) => Phrase> = {
  horror: (points) => phrase(`loses ${points}`, 'bad', 'checks'),
  held: (points) => phrase(`loses the ${points} that it held back`, 'bad', 'spells'),
  slide: (_, now) => phrase(`slides to ${now}`, 'grave', 'slide'),
  relapse: (points) =>
    phrase(`loses ${points} to ${points === 1 ? 'a relapse' : 'relapses'}`, 'bad', 'recovery'),
  maximum: (_, now) => phrase(`falls with the maximum to ${now}`, 'bad', 'scores'),
  level: regains('recovery'),
  award: regains('recovery'),
  therapy: (points) => phrase(`regains ${points}`, 'good', 'recovery'),
  care: () => phrase('is brought back to 0', 'good', 'recovery'),
  spell: regains('spells'),
  atonement: regains('spells'),
  gm: (_, now) => phrase(`has Sanity set to ${now}`),
}

export function sanityChanged({
  by,
  change,
  sanity,
}: {
  by: SanitySource
  change: number
  sanity: number
}): Phrase {
  return by === 'maximum' && change > 0
    ? phrase(`is left at the point of no return (${signed(sanity)})`, 'grave', 'slide')
    : SANITY_PHRASES[by](Math.abs(change), signed(sanity))
}

export function rescored(
  event: { who: string; scores: Scores; starting: number },
  before?: D20World,
): string {
  const old = before && findCharacter(before, event.who)?.mind
  const changed = keysOf(event.scores).filter((score) => old?.scores[score] !== event.scores[score])
  const deeper = old && changed.join() === 'cut' ? event.scores.cut - old.scores.cut : 0
  if (deeper > 0) return `has the maximum cut by ${deeper}`
  if (!old || changed.length > 0) return `now has ${describeScores(event.scores)}`
  return old.starting === event.starting
    ? `still has ${describeScores(event.scores)}`
    : `has starting Sanity set to ${event.starting}`
}

function describeScores({ base, drain, damage, boost, cut }: Scores): string {
  const rest = Object.entries({ drain, damage, boost, 'maximum cut by': cut }).filter(
    ([, points]) => points > 0,
  )
  return `Wisdom ${base}${rest.length > 0 ? ` (${rest.map((part) => part.join(' ')).join(', ')})` : ''}`
}

export function began(insanity: Insanity): Phrase {
  const { kind, effect, beganAt, endsAt } = insanity
  if (effect === null || endsAt === null)
    return phrase('is permanently insane (the GM’s to play)', 'grave', 'slide')
  return phrase(
    `${effectOf(effect).does} for ${makeDuration(endsAt - beganAt)}`,
    'grave',
    INSANITY_TOPICS[kind],
  )
}

/** "a short episode (fleeing)", "indefinite insanity (mood disorder)" */
export function affliction(insanity: Insanity, more = ''): string {
  const kind = (isTemporary(insanity) ? 'a ' : '') + INSANITIES[insanity.kind].name.toLowerCase()
  return insanity.effect ? `${kind} (${nameOf(insanity).toLowerCase()}${more})` : kind
}
