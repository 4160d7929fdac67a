import { Script } from '../../src/main/campaign/script'
import type { Character } from '../../src/main/engine/world'
import type { CommandInput } from '../../src/shared/commands'
import type { RulesetId } from '../../src/shared/rulesets'
import { DAY, HOUR, MINUTE } from '../../src/shared/time'
import d20 from '../rulesets/d20/years'

/** What `test/rulesets/<id>/years.ts` exports, to join the benchmark. `all` is the party's ids. */
export interface LongPlay {
  rulesets: RulesetId[]
  /** Its fields of the nth character. */
  character(n: number): object
  opening?(all: string[]): CommandInput[]
  check(who: string[], loss: string, cause: string): CommandInput
  /** Whether someone must be restored before the next check. */
  isFrail(character: Character): boolean
  restore(characters: Character[]): CommandInput[]
  endOfEvening(all: string[]): CommandInput[]
  betweenSessions(all: string[]): CommandInput[]
  /** What the GM types as the loss, if anything, and the button that then checks the party. */
  typed?: string
  button: string
}

const HORRORS = [
  ['0/1d3', 'A dead body'],
  ['0/1d4', 'Running blood'],
  ['1/1d6', 'The drowned choir'],
  ['1/1d4+1', 'A mutilated body'],
  ['1/1d10', 'The dead rising'],
  ['1d4', 'The Ledger of Names'],
  ['1d4/2d6', 'The thing in the well'],
]

/**
 * Weekly sessions of checks and recovery through the real rules, until there are that many events.
 * It ends in mid-session, with everyone restored.
 */
export function yearsOfPlay({
  events,
  characters = 6,
  seed = 1,
  play = d20,
}: {
  events: number
  characters?: number
  seed?: number
  play?: LongPlay
}) {
  const party = Array.from({ length: characters }, (_, n) => ({
    name: `Investigator ${n + 1}`,
    ...play.character(n),
  }))
  const script = new Script(
    { name: 'The long campaign', rulesets: play.rulesets, party },
    seed,
    Date.UTC(2015, 0, 1),
  )
  const { campaign } = script
  const all = campaign.world.party.map(({ id }) => id)
  let made = 0
  const act = (...commands: CommandInput[]) => {
    for (const command of commands) {
      if (made >= events) return
      script.act(command)
      made += campaign.timeline.latest!.record.events.length
    }
  }

  act(...(play.opening?.(all) ?? []))
  for (let turn = 0; made < events;) {
    act({ type: 'start-session', after: 10 * HOUR })
    for (let scene = 0; scene < 8; scene++, turn++) {
      const [loss, cause] = HORRORS[turn % HORRORS.length]
      act(play.check(scene % 3 === 2 ? [all[turn % characters]] : all, loss, cause))
      const frail = campaign.world.party.filter(play.isFrail)
      if (frail.length > 0) act(...play.restore(frail))
      act({ type: 'advance', seconds: scene % 4 === 3 ? 10 * MINUTE : HOUR })
    }
    act(...play.endOfEvening(all))
    const { number } = campaign.world.session
    script.annotate({
      about: 'session',
      id: number,
      title: `Evening ${number}`,
      notes: 'The party went further down.',
    })
    if (made >= events) break
    act({ type: 'end-session' }, ...play.betweenSessions(all))
    script.at += 7 * DAY * 1000
  }
  script.act(...play.restore([...campaign.world.party]), { type: 'start-session', after: HOUR })
  return script.records
}
