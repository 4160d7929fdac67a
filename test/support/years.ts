import { Script } from '../../src/main/campaign/script'
import type { CommandInput } from '../../src/shared/commands'
import { DAY, HOUR, MINUTE } from '../../src/shared/time'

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
 * Weekly sessions of checks, gauges, spells and downtime through the real rules, until there are that many events.
 * It ends in mid-session, with everyone at full Sanity and nothing running.
 */
export function yearsOfPlay({
  events,
  characters = 6,
  seed = 1,
}: {
  events: number
  characters?: number
  seed?: number
}) {
  const party = Array.from({ length: characters }, (_, n) => ({
    name: `Investigator ${n + 1}`,
    wisdom: 11 + (n % 8),
    healRanks: n % 3 === 0 ? 8 : 0,
    healBonus: n % 3 === 0 ? 10 : 0,
    traits: [{ name: 'Willpower', level: (n % 4) - 1 }],
  }))
  const script = new Script(
    { name: 'The long campaign', rulesets: ['d20', 'gauges'], party },
    seed,
    Date.UTC(2015, 0, 1),
  )
  const { campaign } = script
  const all = campaign.world.party.map(({ id }) => id)
  let made = 0
  const act = (command: CommandInput) => {
    if (made >= events) return
    script.act(command)
    made += campaign.timeline.latest!.record.events.length
  }
  const rescue = () => {
    const who = campaign.world.party.filter(({ mind }) => mind!.sanity < 20).map(({ id }) => id)
    if (who.length > 0) act({ type: 'cast', spell: 'miracle', who })
  }

  act({ type: 'gauge', who: all.slice(0, 2), kind: 'soul', traits: ['Willpower'] })
  for (let turn = 0; made < events;) {
    act({ type: 'start-session', after: 10 * HOUR })
    for (let scene = 0; scene < 8; scene++, turn++) {
      const [loss, cause] = HORRORS[turn % HORRORS.length]
      act({ type: 'check', who: scene % 3 === 2 ? [all[turn % characters]] : all, loss, cause })
      rescue()
      act({ type: 'advance', seconds: scene % 4 === 3 ? 10 * MINUTE : HOUR })
    }
    act({ type: 'oppose', who: all.slice(0, 2), kind: 'soul', opponent: 1, cause: 'A cold hand' })
    act({ type: 'mark', who: all.slice(0, 2), kind: 'soul', boxes: -2 })
    act({ type: 'award', who: all, points: 5 })
    const { number } = campaign.world.session
    script.annotate({
      about: 'session',
      id: number,
      title: `Evening ${number}`,
      notes: 'The party went further down.',
    })
    if (made >= events) break
    act({ type: 'end-session' })
    const healer = { name: 'Sister Oda', healRanks: 7, healBonus: 12 }
    act({ type: 'downtime', days: 5, groups: [{ healer, patients: all.slice(0, 6) }] })
    script.at += 7 * DAY * 1000
  }
  script.act({ type: 'cast', spell: 'miracle', who: all }, { type: 'start-session', after: HOUR })
  return script.records
}
