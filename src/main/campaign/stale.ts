import { causeOf, type Command } from '../../shared/commands'
import type { StaleResults } from '../../shared/views'
import { eventsAbout, type GameEvent } from '../engine/events'
import type { World } from '../engine/world'
import { RULESETS } from '../rulesets'
import type { Campaign } from './campaign'
import { RULEBOOK } from './rulebook'
import { latestFirst, type Entry, type Timeline } from './timeline'
import { titleOf } from './titles'

/** What a ruleset says of its corrections, so that the results which rested on a wrong score can be played again. */
export interface Corrections<W extends World = World> {
  /** Whose scores a command corrects; null if it is no such correction. */
  corrected(command: Command): string | null
  /** What these corrections put right between them; null if nothing. */
  mistake(who: string, commands: Command[], before: W, after: W): Mistake<W> | null
  /** The command with which to play an entry again, in a replay from the entry `from` on. It may refuse the replay. */
  asMeant?(entry: Entry<W>, from: number): Command
}

export interface Mistake<W extends World = World> {
  /** Whether results of earlier sessions are in doubt too. */
  predatesSession: boolean
  /** Whether it had already been made in an earlier world. */
  standsIn(world: W): boolean
  affects(event: GameEvent): boolean
  /** The corrections as one, as it would have been made in an earlier world. */
  backdated(world: W): Command
}

/** The results that a correction has left standing on a wrong score. */
export interface Stale {
  who: string
  corrections: Corrections
  mistake: Mistake
  /** The corrections to this character that end the log, oldest first. */
  run: Entry[]
  /** Oldest first. */
  results: Entry[]
  /** Those of the results that are of this session. */
  replayable: Entry[]
}

/** How far back results are looked for, so that a correction costs the same in any campaign. */
const REACH = 500
const NAMED = 5

export function staleResults({ entries, latest, byCharacter }: Timeline): Stale | null {
  if (!latest || latest.replay) return null
  const { command, session } = latest.record
  const corrections = RULESETS.find((ruleset) => ruleset.corrections?.corrected(command))?.corrections
  const who = corrections?.corrected(command)
  if (!corrections || !who) return null
  const corrects = (made: Command): boolean => corrections.corrected(made) === who

  const recent = entries.slice(-REACH)
  const run = recent.slice(
    recent.findLastIndex(({ record, replay }) => replay || !corrects(record.command)) + 1,
  )
  const [opening = latest] = run
  const commands = run.map(({ record }) => record.command)
  const mistake = corrections.mistake(who, commands, opening.before, latest.world)
  if (!mistake) return null

  const results: Entry[] = []
  for (const entry of latestFirst(byCharacter.of(who).slice(-REACH))) {
    const { id, record, before } = entry
    if (id >= opening.id) continue
    if (record.session < session && !mistake.predatesSession) break
    if ([record.command, ...(record.corrections ?? [])].some(corrects) || !mistake.standsIn(before)) break
    if (eventsAbout(record.events, who).some(mistake.affects)) results.unshift(entry)
  }
  const replayable = results.filter(
    ({ id, record }) => record.session === session && id >= (recent[0]?.id ?? 0),
  )
  return results.length > 0 ? { who, corrections, mistake, run, results, replayable } : null
}

export function staleView({ timeline }: Campaign): StaleResults | null {
  const stale = staleResults(timeline)
  if (!stale || !timeline.latest) return null
  const named = stale.results.slice(-NAMED).map((entry) => {
    const { id, record, before, world } = entry
    const [line] = RULEBOOK.sentences(eventsAbout(record.events, stale.who), world, before)
    const session = stale.replayable.includes(entry) ? '' : ` (session ${record.session})`
    return { id, text: `${causeOf(record.command) || titleOf(entry)}${session}: ${line?.text ?? ''}` }
  })
  return {
    entry: timeline.latest.id,
    named,
    more: stale.results.length > NAMED,
    replayable: stale.replayable.length,
  }
}
