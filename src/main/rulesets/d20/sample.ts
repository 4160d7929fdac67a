import type { CommandInput, NewCharacter } from '../../../shared/commands'
import type { Plan } from '../../../shared/plans'
import { DAY, HOUR, MINUTE, ROUND } from '../../../shared/time'
import type { Sample, Script } from '../../campaign/script'
import { suffers } from './rules/thresholds'
import { hasMind, type D20World } from './state'

const SEED = 29
const WEEK_MS = 7 * DAY * 1000

const will = (level: number): NewCharacter['traits'] => [{ name: 'Willpower', level }]

const PARTY: NewCharacter[] = [
  {
    name: 'Mirela Voss',
    level: 5,
    wisdom: 17,
    healRanks: 8,
    healBonus: 11,
    traits: will(2),
    notes: 'A priest of the dawn, sent to ask why the bells ring at low tide.',
  },
  {
    name: 'Tobren Ash',
    level: 5,
    wisdom: 11,
    traits: will(0),
    notes: 'A housebreaker who will not look down a well.',
  },
  {
    name: 'Ysolde Marr',
    level: 5,
    wisdom: 14,
    healRanks: 5,
    healBonus: 7,
    traits: will(1),
    notes: 'A marsh guide. Her brother sings in the choir now.',
  },
  {
    name: 'Old Kettle',
    level: 5,
    wisdom: 9,
    traits: will(-1),
    notes: 'A scholar who reads what he should not.',
  },
  {
    name: 'Corvin Hale',
    level: 5,
    wisdom: 12,
    substitute: 16,
    traits: will(1),
    notes: 'A ballad singer, too vain to be afraid.',
  },
]

const nextTime = (ysolde: string, kettle: string): Plan => ({
  name: 'The last bell',
  scenes: [
    {
      name: 'The causeway',
      readAloud:
        'The lanterns come on in single file. The water is at their chins, and not one flame flickers.',
      notes: 'They want the ledger back. One of them is Ysolde’s brother.',
      horrors: [
        { type: 'check', cause: 'The lantern bearers', loss: '1/1d6', creature: 'Drowned villager' },
        { type: 'check', cause: 'He says her name', loss: '0/1d4', targets: [ysolde] },
      ],
    },
    {
      name: 'The belfry',
      readAloud: 'The rope you cut has been spliced with hair. It is still swinging.',
      notes: 'The last page of the ledger is nailed to the bell. Kettle will not be able to leave it.',
      horrors: [
        { type: 'check', cause: 'What hangs from the rope', loss: '1/1d4+1' },
        { type: 'check', cause: 'The last page', loss: '1d4', lingering: true, targets: [kettle] },
        { type: 'check', cause: 'The drowned choir', loss: '1/1d8', creature: 'The drowned choir' },
      ],
    },
    {
      name: 'The deep',
      readAloud: 'The tide goes out, and keeps going. Where the sea was, something turns over in its sleep.',
      notes: 'Ringing the bell backwards sends it down again. Someone has to stay and ring.',
      horrors: [{ type: 'check', cause: 'That which the bell calls', loss: '1d4/2d6' }],
    },
  ],
})

const wait = (seconds: number): CommandInput => ({ type: 'advance', seconds })
const check = (who: string[], loss: string, cause: string): CommandInput => ({
  type: 'check',
  who,
  loss,
  cause,
})

export const sample: Sample = {
  founding: { name: 'The Bells of Saltmere', rulesets: ['d20', 'gauges'], party: PARTY },
  seed: SEED,
  play,
}

/** Four evenings of play, a week apart. */
function play(script: Script<D20World>): void {
  const all = script.campaign.world.party.map(({ id }) => id)
  const [mirela, tobren, ysolde, kettle, corvin] = all as [string, string, string, string, string]
  const chill = (cause: string): CommandInput => ({
    type: 'oppose',
    who: [ysolde, kettle],
    kind: 'soul',
    opponent: 2,
    offence: 1,
    cause,
  })

  const evening = (title: string, notes: string, after: number, ...commands: CommandInput[]): void => {
    script.session(title, notes, after, () => script.act(...commands))
    script.at += WEEK_MS - 2 * HOUR * 1000
  }
  const rest = (days: number): void => {
    const patients = script.campaign.world.party
      .filter(hasMind)
      .filter(({ mind }) => !suffers(mind, 'permanent'))
    const healer = { name: 'Sister Oda', healRanks: 7, healBonus: 9 }
    script.act({ type: 'downtime', days, groups: [{ healer, patients: patients.map(({ id }) => id) }] })
  }

  evening(
    'Low tide',
    'The party reached Saltmere and found the ferryman. Nobody in the village will speak of the bells.',
    17 * HOUR,
    { type: 'gauge', who: [ysolde, kettle], kind: 'soul', traits: ['Willpower'] },
    check(all, '0/1d3', 'The ferryman’s body'),
    wait(2 * HOUR),
    check([tobren, corvin], '0/1d4', 'The well that breathes'),
    wait(3 * HOUR),
    check(all, '1/1d6', 'A drowned bell-ringer'),
    wait(10 * MINUTE),
    chill('The ringer’s touch'),
  )
  evening(
    'The Ledger of Names',
    'Kettle read the ledger to its end. Every name in it is a villager, and the last five are the party’s.',
    14 * HOUR,
    check([kettle], '1d4', 'Opening the Ledger of Names'),
    wait(6 * HOUR),
    check([kettle], '1d6', 'Finishing the Ledger of Names'),
    wait(2 * HOUR),
    check(all, '1/1d6+1', 'Ysolde’s brother at the window'),
    wait(2 * HOUR),
    check([mirela, ysolde, corvin], '1/1d4+1', 'What the tide left'),
    { type: 'award', who: all, points: 2, cause: 'The children led to high ground' },
  )
  rest(12)
  evening(
    'Under the chapel',
    'They went down to the choir and cut the bell rope. The singing did not stop.',
    9 * HOUR,
    check(all, '0/1d4', 'The flooded nave'),
    wait(70 * MINUTE),
    check(all, '1/1d10', 'The drowned choir'),
    wait(4 * ROUND),
    chill('The hymn'),
    wait(2 * HOUR),
    check([tobren], '0/1d6', 'Shut in the ossuary'),
    { type: 'level', who: all },
  )
  rest(9)
  evening(
    'The spring tide',
    'Stopped on the causeway, with the water rising and lanterns coming from the village.',
    12 * HOUR,
    { type: 'mark', who: [ysolde, kettle], kind: 'soul', boxes: -2, cause: 'A blessing at dawn' },
    check(all, '0/1d4', 'The empty village'),
    wait(2 * HOUR),
    check(all, '1/1d8', 'The bell, surfacing'),
    wait(70 * MINUTE),
    chill('The ninth stroke'),
    check([mirela, tobren, corvin], '0/1d3', 'Their own names, sung'),
  )
  script.annotate({ about: 'plan', id: 'sample', plan: nextTime(ysolde, kettle) })
}
