import { Script } from '../../../src/main/campaign/script'
import type { World } from '../../../src/main/engine/world'
import { forecast } from '../../../src/main/forecast/forecast'
import type { BondsWorld } from '../../../src/main/rulesets/bonds/state'
import type { SanityForecast } from '../../../src/shared/api/forecast'
import type { CommandInput } from '../../../src/shared/commands'
import type { Founding } from '../../../src/shared/founding'
import { CHOICE, type KnownRoll } from '../../../src/shared/rolls'
import type { BondsThreat } from '../../../src/shared/rulesets/bonds/horrors'
import { PURSUIT_IDS } from '../../../src/shared/rulesets/bonds/pursuits'
import { SOURCES } from '../../../src/shared/rulesets/bonds/sources'
import type { BondsOdds } from '../../../src/shared/rulesets/bonds/views'
import { DAY, HOUR } from '../../../src/shared/time'

const LOSSES = ['0/1d3', '0/1d4', '1/1d6', '1/1d4+1', '1/1d10', '1d4', '1d4/2d6']
const BONDS = [1, 2, 3].map((number) => ({ number, name: `Bond ${number}` }))

const foundingOf = (pows: number[]): Founding => ({
  name: 'The long operation',
  rulesets: ['bonds'],
  party: pows.map((pow, n) => ({ name: `Agent ${n + 1}`, bonds: { pow, cha: 12, bonds: BONDS } })),
})

export function exactOdds(world: World, scenes: BondsThreat[][]) {
  const work = forecast(
    world,
    scenes.map((horrors) => ({ horrors })),
  )
  for (;;) {
    const step = work.next()
    if (step.done) return step.value.bonds as SanityForecast<BondsOdds>
  }
}

/** Weekly sessions of checks, projecting, sleep and home scenes, until there are that many events. It ends in mid-session. */
export function yearsOfPlay({
  events,
  characters = 6,
  seed = 1,
}: {
  events: number
  characters?: number
  seed?: number
}) {
  const pows = Array.from({ length: characters }, (_, n) => 11 + (n % 8))
  const script = new Script<BondsWorld>(foundingOf(pows), seed, Date.UTC(2015, 0, 1))
  const { campaign } = script
  const all = campaign.world.party.map(({ id }) => id)
  let made = 0
  const act = (command: CommandInput, rolls: KnownRoll[] = []) => {
    script.actWith(rolls, command)
    made += campaign.timeline.latest!.record.events.length
  }
  const mend = (below: number) =>
    campaign.world.party.forEach(({ id: who, agent }, place) => {
      if (agent!.sanity >= below) return
      const pow = pows[place]
      act({
        type: 'bonds/scores',
        who,
        pow,
        cha: 12,
        sanity: 5 * pow,
        breakingPoint: 4 * pow,
        violence: 0,
        helplessness: 0,
      })
      for (const { id } of agent!.insanities) act({ type: 'bonds/end', who, insanity: id })
    })

  for (let turn = 0; made < events;) {
    act({ type: 'start-session', after: 10 * HOUR })
    for (let scene = 0; scene < 8; scene++, turn++) {
      const project = {
        who: all[turn % characters],
        name: 'bonds/project',
        dice: CHOICE,
        value: 1 + (turn % 3),
        by: 'table' as const,
      }
      act(
        {
          type: 'bonds/check',
          who: all,
          loss: LOSSES[turn % 7],
          source: SOURCES[turn % 3],
          cause: `Horror ${turn % 7}`,
        },
        [project],
      )
      mend(20)
      act({ type: 'advance', seconds: HOUR })
    }
    act({ type: 'bonds/sleep', who: all })
    for (const who of all) act({ type: 'bonds/bonds', who, bonds: BONDS })
    const pursuits = all.map((who, place) => [who, { pursuit: PURSUIT_IDS[(turn / 8 + place) % 8], bond: 1 }])
    act({ type: 'bonds/home', who: all, pursuits: Object.fromEntries(pursuits) })
    act({ type: 'end-session' })
    script.at += 7 * DAY * 1000
  }
  mend(100)
  act({ type: 'start-session', after: HOUR })
  return script.records
}
