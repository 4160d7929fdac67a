import { condition, type Condition, type Effect } from '../../../shared/conditions'
import { effectOf } from '../../../shared/roll-tables'
import { disorderTable, REACTIONS } from '../../../shared/rulesets/bonds/disorders'
import type { Insanity } from '../../../shared/rulesets/bonds/views'
import { EXHAUSTION } from './rules/thresholds'
import type { BondsCharacter } from './state'

const UNDECIDED: Effect = {
  name: 'Temporary insanity',
  does: 'goes temporarily insane',
  meaning: 'Flees, struggles or submits.',
  play: 'Choose which with the GM, and hold nothing back.',
}
const LOST: Effect = {
  name: 'Permanent insanity',
  does: 'is permanently insane',
  meaning: 'Nothing is left: the agent is the GM’s to play.',
}

export function formOf({ kind, effect, name = '', reaction }: Insanity): Effect {
  if (kind === 'permanent') return LOST
  if (kind === 'temporary') return reaction ? REACTIONS[reaction] : UNDECIDED
  return effect ? effectOf(effect) : { name, does: `develops a disorder (${name})`, meaning: '' }
}

/** The last word names what it vetoes by these. */
export const VETOES: Record<Insanity['kind'], string> = {
  temporary: 'temporary-insanity',
  episode: 'acute-episode',
  disorder: 'disorder',
  permanent: 'permanent',
}

/** Anyone can see temporary insanity. An episode would give its disorder away, so both must be revealed. */
export function insanityCondition(insanity: Insanity): Condition {
  const { id, kind, effect = null, source, of = id, reaction, endsAt = null } = insanity
  const { name, meaning, play, prompts } = formOf(insanity)
  const made = (topic: string, more: Partial<Condition>): Condition =>
    condition(id, name, meaning, `bonds/${topic}`, { play, prompts, veto: VETOES[kind], ...more })
  switch (kind) {
    case 'temporary':
      return made('insanity', {
        kind: reaction ? 'temporary insanity' : null,
        severity: kind,
        endsAt,
        secrecy: 'open',
      })
    case 'disorder': {
      const table = source ? disorderTable(source) : null
      return made('disorders', {
        kind,
        severity: 'indefinite',
        effect,
        table,
        secrecy: 'secret',
        until: 'Until remission',
      })
    }
    case 'episode':
      return made('disorders', {
        name: `Acute episode: ${name}`,
        quotes: { id: of, name, endsAt: null },
        severity: 'temporary',
        secrecy: 'secret',
        until: 'Until it is ended',
      })
    case 'permanent':
      return made('scores', { severity: kind, until: 'For good', aside: 'the GM’s to play' })
  }
}

const EXHAUSTED = condition(
  'bonds/exhausted',
  'Exhausted',
  `Rolls against ${EXHAUSTION} less than Sanity.`,
  'bonds/scores',
  {
    secrecy: 'open',
    until: 'Until they sleep',
    aside: `−${EXHAUSTION} to Sanity rolls`,
  },
)
const COLLAPSING = condition(
  'bonds/collapsing',
  'Near collapse',
  'Willpower is all but gone.',
  'bonds/scores',
  {
    until: 'Until Willpower is 3',
    aside: '−20% to other rolls',
  },
)
const HELPLESS = condition(
  'bonds/helpless',
  'Helpless',
  'With no Willpower, fails checks with no roll.',
  'bonds/scores',
  {
    until: 'Until Willpower returns',
    aside: 'no Willpower',
  },
)

export function conditionsOf({ agent }: BondsCharacter): Condition[] {
  if (!agent) return []
  const { insanities, sanity, willpower, exhausted } = agent
  // What is happening now comes before what lasts.
  const conditions = insanities
    .toSorted((a, b) => Number(a.kind === 'disorder') - Number(b.kind === 'disorder'))
    .map(insanityCondition)
  if (sanity === 0) return conditions
  if (willpower <= 2) conditions.push(willpower === 0 ? HELPLESS : COLLAPSING)
  return exhausted ? [...conditions, EXHAUSTED] : conditions
}
