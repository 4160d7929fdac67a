import { groupBy } from '../../../shared/collections'
import { likeness, type HorrorCommand, type Threat } from '../../../shared/horror'
import { inStory } from '../../../shared/party'
import { makeDuration } from '../../../shared/time'
import type { SessionView, TableView } from '../../../shared/views'
import { castOf, isPresent, type World } from '../../engine/world'
import { RULESETS, rulesetsInUse } from '../../rulesets'
import { IDLE_MS } from '../acting'
import type { Campaign } from '../campaign'
import { RULEBOOK } from '../rulebook'
import { staleView } from '../stale'
import type { Timeline } from '../timeline'
import { stepOf } from '../titles'
import { conditionsOn } from '../wording'
import { amendableView, gapBefore } from './amendable'
import { cardOf } from './card'

const RECENT_THREATS = 5
const THREATS_RECALLED = 60
const THREAT_TYPES = RULESETS.flatMap(({ rules }) => Object.keys(rules.commands)).filter(
  (type) => RULEBOOK.command({ type }).threat,
)

export function tableView(id: string, campaign: Campaign): TableView {
  const { world, timeline, revision } = campaign
  const { about, curtain, ...settings } = campaign.annotations.campaign
  const { undoable, redoable } = timeline
  const threats = pastThreats(timeline)
  const table: TableView = {
    id,
    revision,
    ...settings,
    chosenRulesets: campaign.rulesets,
    rulesets: rulesetsInUse(campaign).map(({ id }) => id),
    rules: world.rules,
    clock: world.clock,
    round: world.round,
    nextEnding: nextEndingView(campaign),
    session: sessionView(campaign),
    cards: castOf(world).map((character) => cardOf(campaign, character)),
    recentThreats: recentThreats(threats),
    repeat: repeatOf(threats, world),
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

function nextEndingView(campaign: Campaign): TableView['nextEnding'] {
  const { world } = campaign
  const timers = world.party
    .filter(inStory)
    .flatMap((character) =>
      conditionsOn(campaign, character, world).flatMap(({ name, title = name, endsAt }) =>
        endsAt === null ? [] : { what: `${title} (${character.name})`, seconds: endsAt - world.clock },
      ),
    )
  const [first] = timers.sort((a, b) => a.seconds - b.seconds)
  return first
    ? { seconds: first.seconds, text: `${first.what} ends in ${makeDuration(first.seconds)}` }
    : null
}

/** The latest few of each type, latest first. */
function pastThreats({ byCommand }: Timeline): HorrorCommand[] {
  return THREAT_TYPES.flatMap((type) => byCommand.of(type).slice(-THREATS_RECALLED))
    .sort((a, b) => b.id - a.id)
    .map(({ record }) => {
      const { after, ...command } = record.command as HorrorCommand & { after?: number }
      return command
    })
}

function recentThreats(past: HorrorCommand[]): Threat[] {
  return [...groupBy(past, ({ type }) => type).values()].flatMap((ofType) =>
    [...groupBy(ofType, likeness).values()]
      .slice(0, RECENT_THREATS)
      .flatMap((alike) => alike.slice(0, 1).map(({ who, ...threat }) => threat as Threat)),
  )
}

function repeatOf([latest]: HorrorCommand[], world: World): HorrorCommand | null {
  if (!latest) return null
  return { ...latest, who: latest.who.filter((id) => isPresent(world, id)) }
}
