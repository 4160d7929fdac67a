import type { CommandInput, NewCharacter } from '../../../shared/commands'
import type { Plan } from '../../../shared/plans'
import type { PercentileThreat } from '../../../shared/rulesets/percentile/horrors'
import { DAY, HOUR, MINUTE } from '../../../shared/time'
import type { Sample, Script } from '../../campaign/script'
import type { PercentileWorld } from './state'

const SEED = 1
const WEEK_MS = 7 * DAY * 1000

const PARTY: NewCharacter[] = [
  {
    name: 'Edith Crane',
    percentile: { pow: 70, int: 80, luck: 45, connection: 'Her sister’s farm' },
    notes: 'A county coroner, who has signed one certificate too many.',
  },
  {
    name: 'Jonah Pike',
    percentile: { pow: 50, int: 55, luck: 70, connection: 'His daughter' },
    notes: 'A shot-firer, and the last man out of Number Four.',
  },
  {
    name: 'Dr Lucian Amory',
    percentile: { pow: 60, int: 85, luck: 35, unbeliever: true },
    notes: 'A geologist with an explanation for everything.',
  },
  {
    name: 'Nell Okafor',
    percentile: { pow: 65, int: 70, luck: 60, connection: 'Her first camera' },
    notes: 'A press photographer. The plates show more than she saw.',
  },
]

const shock = (cause: string, loss: string): PercentileThreat => ({ type: 'percentile/check', cause, loss })
const sight = (cause: string, loss: string, creature?: string): PercentileThreat => ({
  ...shock(cause, loss),
  mythos: true,
  ...(creature && { creature }),
})
const miners = (cause: string): PercentileThreat => sight(cause, '0/1d6', 'Salted miner')
const wait = (seconds: number): CommandInput => ({ type: 'advance', seconds })

const NEXT_TIME: Plan = {
  name: 'The lowest gallery',
  scenes: [
    {
      name: 'The descent',
      readAloud:
        'The cage is waiting, and nobody called it. The rail is furred with salt, and still warm from someone’s hand.',
      notes: 'The night shift keeps working unless a lamp is put out.',
      horrors: [shock('The cage drops', '0/1d3'), miners('The night shift')],
    },
    {
      name: 'The white sea',
      readAloud:
        'The gallery ends, and your lamps find no far wall. Somewhere below you, small waves are breaking.',
      horrors: [sight('A shore, a mile down', '1/1d4+1'), sight('What the salt was keeping', '1d4/2d8')],
    },
  ],
}

export const sample: Sample = {
  founding: { name: 'The Salt at Harrow Deep', rulesets: ['percentile'], party: PARTY },
  seed: SEED,
  play,
}

/** Three evenings of play, a week apart. */
function play(script: Script<PercentileWorld>): void {
  const all = script.campaign.world.party.map(({ id }) => id)
  const [edith, jonah, amory, nell] = all as [string, string, string, string]
  const meet = (threat: PercentileThreat, who = all): CommandInput => ({ ...threat, who })
  const rest: CommandInput = { type: 'percentile/rest', who: all }
  const survey = {
    ...shock('The Surveyor’s Daybook', '1d6'),
    tome: { initialGain: 3, fullGain: 6, rating: 21 },
  }

  const evening = (title: string, notes: string, after: number, ...commands: CommandInput[]): void => {
    script.session(title, notes, after, () => script.act(...commands))
    script.at += WEEK_MS - HOUR * 1000
  }

  evening(
    'The inquest',
    'Eleven men were brought up from Number Four, perfectly preserved. The company had lost only nine.',
    14 * HOUR,
    meet(shock('The bodies in the drill hall', '0/1d3')),
    wait(3 * HOUR),
    meet(shock('The autopsy: salt all through', '1/1d4+1'), [edith, amory]),
    wait(5 * HOUR),
    meet(miners('The eleventh man sits up')),
    rest,
  )
  evening(
    'The daybook',
    'Amory read the surveyor’s daybook and called it fever. Then they all went down to look.',
    4 * HOUR,
    meet(survey, [amory, nell]),
    wait(6 * HOUR),
    meet(miners('A shift still at work')),
    wait(20 * MINUTE),
    meet(sight('The wall breathes', '1/1d10')),
    rest,
    { type: 'percentile/award', who: all, points: '1d6', cause: 'Number Four sealed' },
    { type: 'percentile/develop', who: all },
  )
  script.act({
    type: 'percentile/care',
    months: 2,
    patients: [
      { who: edith, setting: 'analysis', chance: 60 },
      { who: jonah, setting: 'institution' },
      { who: nell, setting: 'private' },
    ],
  })
  evening(
    'White water',
    'The town’s wells have turned to brine. Stopped at the pithead, with the cage coming up by itself.',
    6 * HOUR,
    meet(shock('What came out of the tap', '0/1d3')),
    wait(4 * HOUR),
    meet(sight('Nell’s last plate', '1/1d4'), [nell, edith]),
    wait(3 * HOUR),
    meet(sight('The foreman, dissolving', '1/1d8')),
  )
  script.annotate({ about: 'plan', id: 'sample', plan: NEXT_TIME })
}
