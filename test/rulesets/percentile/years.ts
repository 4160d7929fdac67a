import { Script } from '../../../src/main/campaign/script'
import type { PercentileWorld } from '../../../src/main/rulesets/percentile/state'
import type { CommandInput } from '../../../src/shared/commands'
import type { Founding } from '../../../src/shared/founding'
import { DAY, HOUR } from '../../../src/shared/time'

const LOSSES = ['0/1d3', '0/1d4', '1/1d6', '1/1d4+1', '1/1d10', '1d4', '1d4/2d6']

export const founding = (characters = 6): Founding => ({
  name: 'The long campaign',
  rulesets: ['percentile'],
  party: Array.from({ length: characters }, (_, n) => ({
    name: `Investigator ${n + 1}`,
    percentile: { pow: 55 + 5 * (n % 8), int: 50 + 5 * (n % 7) },
  })),
})

/** Weekly sessions and stays in care, until there are that many events. It ends in mid-session, out of any bout. */
export function yearsOfPlay({
  events,
  characters = 6,
  seed = 1,
}: {
  events: number
  characters?: number
  seed?: number
}) {
  const script = new Script<PercentileWorld>(founding(characters), seed, Date.UTC(2015, 0, 1))
  const { timeline, world } = script.campaign
  const who = world.party.map(({ id }) => id)
  let made = 0
  const act = (command: CommandInput) => {
    script.act(command)
    made += timeline.latest!.record.events.length
  }
  while (made < events) {
    act({ type: 'start-session', after: 10 * HOUR })
    for (const loss of LOSSES) {
      act({ type: 'percentile/check', who, loss, cause: `A horror of ${loss}` })
      act({ type: 'advance', seconds: HOUR })
    }
    act({ type: 'percentile/rest', who })
    act({ type: 'end-session' })
    act({ type: 'percentile/care', months: 2, patients: who.map((who) => ({ who, setting: 'private' })) })
    act({ type: 'percentile/award', who, points: 99 })
    script.at += 7 * DAY * 1000
  }
  act({ type: 'start-session', after: HOUR })
  return script.records
}
