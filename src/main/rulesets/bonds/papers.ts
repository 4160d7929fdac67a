import { listed, makeBonds } from '../../../shared/rulesets/bonds/bond-list'
import { PURSUITS } from '../../../shared/rulesets/bonds/pursuits'
import { ADAPTABLE, MARKS_TO_ADAPT } from '../../../shared/rulesets/bonds/sources'
import type { AgentView, BondsCard } from '../../../shared/rulesets/bonds/views'
import type { BoxGrid, Item } from '../../../shared/summary'
import { capital } from '../../../shared/words'
import { course, item } from '../../campaign/summary/blocks'
import { changeLine, sanityLost, type AccountLine, type Papers } from '../../campaign/summary/papers'
import type { Entry } from '../../campaign/timeline'
import type { BondsEvent, EventOf } from './events'
import { maximumSanity } from './rules/thresholds'
import type { BondsCharacter, BondsWorld } from './state'

const BROKEN_BOND_WEIGHT = 8

const kept = ({ motivations }: AgentView): string =>
  motivations.flatMap(({ text, struck }) => (struck ? [] : text)).join('; ')

export const papers: Papers<BondsWorld, BondsCard, BondsEvent> = {
  account: {
    'bonds/sanity-changed': explain,
    'bonds/spent': ({ to }) => [changeLine('Other changes', `${to}ing`, { times: 1 })],
    'bonds/pursued': ({ pursuit }) => [
      changeLine('Treatment', PURSUITS[pursuit].name.toLowerCase(), { times: 1 }),
    ],
    'bonds/bond-changed': ({ bond, was }) =>
      bond.score === 0 && was ? [{ type: 'crisis', weight: BROKEN_BOND_WEIGHT }] : [],
    'bonds/marked': ({ marks }) => (marks === MARKS_TO_ADAPT ? [{ type: 'crisis', weight: 0 }] : []),
  },
  threat: ({ record: { command } }) =>
    command.type === 'bonds/check' ? { text: `${command.loss} ${command.source}` } : null,
  courses,
  tracker,
  grids: ({ agent }) => (agent ? [adaptation(agent)] : []),
  columns: {
    POW: ({ agent }) => agent?.pow,
    CHA: ({ agent }) => agent?.cha,
    Sanity: ({ agent }) => agent?.sanity,
    Willpower: ({ agent }) => agent?.willpower,
    'Breaking point': ({ agent }) => agent?.breakingPoint,
    Unnatural: ({ agent }) => agent?.unnatural,
    Bonds: ({ agent }) => agent && makeBonds(agent.bonds),
    'Violence marks': ({ agent }) => agent?.violence,
    'Helplessness marks': ({ agent }) => agent?.helplessness,
    Motivations: ({ agent }) => agent && kept(agent),
    Disorders: ({ agent, conditions }) =>
      agent && listed(conditions.flatMap(({ severity, name }) => (severity === 'indefinite' ? name : []))),
  },
}

function explain(
  { by, change: points }: EventOf<'bonds/sanity-changed'>,
  entry: Entry<BondsWorld>,
): AccountLine[] {
  switch (by) {
    case 'horror':
      return [sanityLost(-points, entry)]
    case 'home':
      return points < 0
        ? [sanityLost(-points, 'a home scene'), changeLine('Other changes', 'setbacks at home', { points })]
        : [changeLine('Gains', 'time at home', { points })]
    case 'award':
      return [changeLine('Gains', 'story award', { times: 1, points })]
    case 'maximum':
      return [
        sanityLost(-points, 'a lower maximum'),
        changeLine('Other changes', 'a lower maximum', { points }),
      ]
    case 'gm':
      return [changeLine('Other changes', 'a correction', { points })]
  }
}

function courses({ agent: first }: BondsCharacter, { agent }: BondsCharacter): Item[] {
  if (!agent) return []
  const from = first ?? agent
  const moved = (was: number | undefined, now: number): string => course(was?.toString(), String(now))
  const bonds = agent.bonds.map(
    ({ number, name, score }) =>
      `${name} ${moved(from.bonds.find((old) => old.number === number)?.score, score)}`,
  )
  return [
    ...item('Sanity', `${moved(from.sanity, agent.sanity)} of ${maximumSanity(agent)}`),
    ...item('Breaking point', moved(from.breakingPoint, agent.breakingPoint)),
    ...item('Willpower', `${moved(from.willpower, agent.willpower)} of ${agent.pow}`),
    ...item('Bonds', bonds.join('; ') || 'None'),
  ]
}

function tracker({ agent }: BondsCard): Item[] {
  if (!agent) return []
  const { sanity, maximum, target, breakingPoint, willpower, pow, cha, bonds } = agent
  return [
    ...item(
      'Sanity',
      `${sanity} of ${maximum}`,
      target === sanity ? '' : `rolls against ${target}`,
      `breaking point ${breakingPoint}`,
    ),
    ...item('Willpower', `${willpower} of ${pow}`, `CHA ${cha}`),
    ...item('Bonds', makeBonds(bonds)),
    ...item('Motivations', kept(agent)),
  ]
}

function adaptation(agent: AgentView): BoxGrid {
  const rows = ADAPTABLE.map((source) => {
    const current = agent[source] === MARKS_TO_ADAPT
    const aside = current ? 'adapted' : ''
    return {
      name: capital(source),
      aside,
      boxes: MARKS_TO_ADAPT,
      marked: agent[source],
      tone: 'plain' as const,
      current,
    }
  })
  return { name: 'Adaptation', state: '', rows, overflow: 0 }
}
