import { groupBy } from '../../../shared/collections'
import { systemOf } from '../../../shared/founding'
import { likeness, type HorrorCommand } from '../../../shared/horror'
import type { PlannedCheck } from '../../../shared/rulesets/d20/horrors'
import { nameOf } from '../../../shared/rulesets/d20/insanity'
import { makeDuration } from '../../../shared/time'
import type { SessionView, TableView } from '../../../shared/views'
import type { World } from '../../engine/world'
import { RULESETS, rulesetsInUse } from '../../rulesets'
import { nextEnding } from '../../rulesets/d20/rules/time'
import { mindsInStory } from '../../rulesets/d20/state'
import { IDLE_MS } from '../acting'
import type { Campaign } from '../campaign'
import { staleView } from '../stale'
import type { Timeline } from '../timeline'
import { stepOf } from '../titles'
import { amendableView, gapBefore } from './amendable'
import { cardOf } from './card'

const RECENT_CHECKS = 5
const CHECKS_RECALLED = 60

export function tableView(id: string, campaign: Campaign): TableView {
  const { world, timeline, revision } = campaign
  const { about, curtain, ...settings } = campaign.annotations.campaign
  const { undoable, redoable } = timeline
  const table = {
    id,
    revision,
    ...settings,
    system: systemOf(campaign.rulesets),
    chosenRulesets: campaign.rulesets,
    rulesets: rulesetsInUse(campaign).map(({ id }) => id),
    rules: world.rules,
    clock: world.clock,
    nextEnding: nextEndingView(world),
    session: sessionView(campaign),
    cards: world.party.map((character) => cardOf(campaign, character)),
    recentChecks: recentChecks(timeline),
    repeat: lastThreat(timeline),
    undo: undoable ? stepOf(undoable) : null,
    redo: redoable ? stepOf(redoable) : null,
    amendable: amendableView(campaign),
    stale: staleView(campaign),
  }
  return Object.assign(table, ...RULESETS.map(({ views }) => views.table?.(world))) as TableView
}

function sessionView({ world, annotations, timeline }: Campaign): SessionView {
  const { number, open } = world.session
  const { title = '', notes = '' } = annotations.on('session', number)
  const runsUntil = open && timeline.latest ? timeline.latest.at + IDLE_MS : null
  return { number, title, notes, runsUntil, gap: gapBefore(timeline, number + 1, world.clock) }
}

function nextEndingView(world: World): TableView['nextEnding'] {
  const { clock } = world
  const [first] = mindsInStory(world)
    .map((character) => ({ ...character, at: nextEnding(character.mind) }))
    .filter(({ at }) => at < Infinity)
    .sort((a, b) => a.at - b.at)
  if (!first) return null
  const { name, mind, at } = first
  const insanity = mind.insanities.find(({ endsAt }) => endsAt === at)
  const what = insanity ? nameOf(insanity) : mind.calm === at ? 'Calm emotions' : 'Mind blank'
  return { seconds: at - clock, text: `${what} (${name}) ends in ${makeDuration(at - clock)}` }
}

function recentChecks(timeline: Timeline): PlannedCheck[] {
  const entries = timeline.byCommand.of('check').slice(-CHECKS_RECALLED).reverse()
  const checks = entries.flatMap(({ record: { command } }) => (command.type === 'check' ? command : []))
  return [...groupBy(checks, likeness).values()]
    .slice(0, RECENT_CHECKS)
    .flatMap((alike) => alike.slice(0, 1).map(({ who, after, ...horror }) => horror))
}

function lastThreat({ byCommand, world }: Timeline): HorrorCommand | null {
  const [latest] = ['check', 'oppose']
    .flatMap((type) => byCommand.of(type).slice(-1))
    .sort((a, b) => b.id - a.id)
  const command = latest?.record.command
  if (command?.type !== 'check' && command?.type !== 'oppose') return null
  const { after, ...again } = command
  const present = world.party.filter(({ presence }) => presence === 'present').map(({ id }) => id)
  return { ...again, who: again.who.filter((id) => present.includes(id)) }
}
