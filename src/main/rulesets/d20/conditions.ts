import { condition, type Condition } from '../../../shared/conditions'
import { effectOf } from '../../../shared/roll-tables'
import { INSANITIES, type Insanity, type InsanityKind } from '../../../shared/rulesets/d20/insanity'
import type { Topic } from '../../../shared/views'
import { count } from '../../../shared/words'
import { mindAt } from './rules/retirement'
import { isSliding, roundsLeft } from './rules/thresholds'
import { hasMind, type D20Character, type D20World } from './state'

export const INSANITY_TOPICS: Record<InsanityKind, Topic> = {
  short: 'temporary',
  long: 'temporary',
  indefinite: 'indefinite',
  permanent: 'slide',
}

export function nameOf({ kind, effect }: Pick<Insanity, 'kind' | 'effect'>): string {
  return effect ? effectOf(effect).name : INSANITIES[kind].name
}

/** What is left of a faint once they are woken. */
const SHAKEN: Partial<Condition> = {
  name: 'Shaken',
  meaning: 'Woken from a faint: −2 on attacks, saves and checks.',
  play: 'Be slow to your feet, and flinch at everything.',
  prompts: [],
}

/** Anyone can see an episode. Any other form must be revealed. */
export function insanityCondition(insanity: Insanity): Condition {
  const { id, kind, effect, endsAt } = insanity
  const temporary = kind === 'short' || kind === 'long'
  return {
    id,
    name: nameOf(insanity),
    kind: effect && INSANITIES[kind].name.toLowerCase(),
    meaning: effect
      ? effectOf(effect).meaning
      : 'Past the point of no return: the character is the GM’s to play.',
    topic: INSANITY_TOPICS[kind],
    severity: temporary ? 'temporary' : kind,
    effect,
    table: INSANITIES[kind].table,
    endsAt,
    secrecy: temporary ? 'open' : effect ? 'secret' : 'private',
    ...(endsAt === null && { until: 'Until cured', aside: 'the GM’s to play' }),
  }
}

export function conditionsOf(character: D20Character, { clock, rules }: D20World): Condition[] {
  if (!hasMind(character)) return []
  const mind = mindAt(character, clock)
  const { calm, blank, held } = mind
  const conditions: Condition[] = mind.insanities.map((insanity) => ({
    ...insanityCondition(insanity),
    ...(insanity.woken && SHAKEN),
  }))
  if (isSliding(mind)) {
    conditions.unshift(
      condition(
        'slide',
        blank === null ? 'Sliding' : 'Sliding (paused)',
        'Loses 1 Sanity a round.',
        'slide',
        {
          until: count(roundsLeft(mind, rules), 'round'),
          unlisted: true,
        },
      ),
    )
  }
  if (calm !== null) {
    conditions.push(
      condition('calm', 'Calmed', 'Symptoms are masked.', 'spells', {
        title: 'Calm emotions',
        endsAt: calm,
        secrecy: 'open',
      }),
    )
  }
  if (blank !== null) {
    const waiting = held > 0 ? ` ${count(held, 'point')} will be lost when it ends.` : ''
    conditions.push(
      condition('blank', 'Mind blank', `Shielded from losses.${waiting}`, 'spells', {
        endsAt: blank,
        ...(held > 0 && { aside: `${held} held` }),
      }),
    )
  }
  const quests = mind.quests.map(({ name, points }) =>
    condition(`quest ${name}`, name, `Refunds ${points} Sanity.`, 'spells', {
      title: `Quest: ${name}`,
      until: 'Until done',
      aside: count(points, 'point'),
    }),
  )
  return [...conditions, ...quests]
}
