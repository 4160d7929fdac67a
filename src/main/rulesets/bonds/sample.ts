import type { CommandInput, NewCharacter } from '../../../shared/commands'
import type { Plan } from '../../../shared/plans'
import { CHOICE } from '../../../shared/rolls'
import { parseBonds } from '../../../shared/rulesets/bonds/bond-list'
import type { BondsThreat } from '../../../shared/rulesets/bonds/horrors'
import type { PursuitId } from '../../../shared/rulesets/bonds/pursuits'
import type { Source } from '../../../shared/rulesets/bonds/sources'
import { DAY, HOUR } from '../../../shared/time'
import type { Sample, Script } from '../../campaign/script'
import { unbroken } from './rules/thresholds'
import type { BondsWorld } from './state'

const agent = (
  name: string,
  pow: number,
  cha: number,
  bonds: string,
  motive: string,
  notes: string,
): NewCharacter => ({
  name,
  notes,
  bonds: { pow, cha, bonds: parseBonds(bonds), motivations: motive.split('; ').map((text) => ({ text })) },
})

// prettier-ignore
const TEAM = [
  agent('Ines Okafor', 14, 12, 'Husband, Daughter, Partner', 'Bringing everyone home; Sunday dinners', 'A federal marshal, who signs for whatever the team does.'),
  agent('Dell Marchetti', 11, 9, 'Mother, Sponsor', 'Four years sober; Never being lied to', 'A county coroner. He has stopped writing down what he finds.'),
  agent('June Halloran', 12, 14, 'Twin, Fiancée, Choir', 'Knowing how it works; Singing', 'A signals analyst, who heard the broadcast first.'),
  agent('Tom Reyes', 10, 11, 'Son, Old squad', 'Being of use; His garden', 'An army medic, on his last favour.'),
]

const horror = (loss: string, source: Source, cause: string): BondsThreat => ({
  type: 'bonds/check',
  loss,
  source,
  cause,
})

const NEXT_TIME: Plan = {
  name: 'The transmitter',
  scenes: [
    {
      name: 'The fence',
      readAloud:
        'Two county cruisers block the track, with their doors open. Both radios are playing your own voices.',
      notes: 'The deputies stop firing if the radios are turned off.',
      horrors: [horror('0/1d4', 'violence', 'The deputies open fire')],
    },
    {
      name: 'The relay hut',
      readAloud:
        'The coffee on the desk is hot, and the log was last signed in 1974. A telephone begins to ring.',
      horrors: [
        horror('1/1d6', 'helplessness', 'A call from home, in the wrong voice'),
        horror('1/1d8', 'unnatural', 'The night operator'),
      ],
    },
    { name: 'The mast', horrors: [horror('1d4/1d10', 'unnatural', 'What has been answering')] },
  ],
}

export const sample: Sample = {
  founding: { name: 'Dead Air', rulesets: ['bonds'], party: TEAM },
  seed: 7,
  play,
}

/** Three evenings of play, a week apart. */
function play(script: Script<BondsWorld>): void {
  const { campaign } = script
  const all = campaign.world.party.map(({ id }) => id)
  const [ines, dell, june, tom] = all as [string, string, string, string]
  const sleep: CommandInput = { type: 'bonds/sleep', who: all }
  /** Those who are `projecting` lean on the bond of that number. */
  const check = (who: string[], threat: BondsThreat, projecting: Record<string, number> = {}): void => {
    const choices = Object.entries(projecting).map(([who, value]) => ({
      who,
      name: 'bonds/project',
      dice: CHOICE,
      value,
      by: 'table' as const,
    }))
    script.actWith(choices, { ...threat, who })
    script.act({ type: 'advance', seconds: 2 * HOUR })
  }
  const home = (...chosen: PursuitId[]): void => {
    const pursuits = campaign.world.party.map(({ id, agent }, place) => [
      id,
      { pursuit: chosen[place], bond: agent ? unbroken(agent)[0]?.number : undefined },
    ])
    script.act({ type: 'bonds/home', who: all, pursuits: Object.fromEntries(pursuits) })
  }
  const evening = (title: string, notes: string, after: number, scenes: () => void): void => {
    script.session(title, notes, after, scenes)
    script.at += (7 * DAY - 2 * HOUR) * 1000
  }

  evening(
    'Carrier wave',
    'A station that closed in 1974 is on the air, reading out the names of the missing.',
    9 * HOUR,
    () => {
      check(all, horror('0/1d4', 'violence', 'The family in the farmhouse'))
      check([june, dell], horror('1/1d6', 'unnatural', 'The tape, played backwards'), { [june]: 1 })
      check([ines, tom], horror('1/1d4', 'helplessness', 'Ordered to leave the boy behind'), { [ines]: 1 })
      script.act(sleep)
    },
  )
  evening(
    'Listeners',
    'The town gathers at dusk to listen. The team burned the school, and the radios with it.',
    6 * HOUR,
    () => {
      check(all, horror('1/1d8', 'unnatural', 'The listeners turn round'), { [ines]: 2, [tom]: 1 })
      check([ines, tom], horror('1/1d6', 'violence', 'The fire at the school'), { [tom]: 2 })
      script.act(sleep, { type: 'bonds/award', who: all, points: '1d4', cause: 'The town falls quiet' })
      home('responsibilities', 'guarded-therapy', 'case', 'nature')
    },
  )
  evening(
    'Sign-off',
    'It has started again, and June’s twin is among the names. Stopped at the foot of the hill.',
    40 * DAY,
    () => {
      check(all, horror('1/1d6', 'helplessness', 'A name that they know'), { [june]: 1, [dell]: 2 })
      check([dell, tom], horror('1/1d4', 'violence', 'The roadblock'))
      check(all, horror('1/1d8', 'unnatural', 'The mast, bending to look'), { [june]: 2 })
    },
  )
  script.annotate({ about: 'plan', id: 'sample', plan: NEXT_TIME })
}
