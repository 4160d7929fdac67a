import { z } from 'zod'
import { id, required, text, whole } from '../../fields'
import { count, modifier } from '../../words'

export const GAUGE_LIMITS = {
  traits: 40,
  traitLevel: 10,
  factor: 100,
  boxes: 60,
  marks: 1000,
  gaugeKinds: 50,
} as const

/** From −3 to +3. */
export const LADDER = ['Terrible', 'Poor', 'Mediocre', 'Fair', 'Good', 'Great', 'Superb'] as const

/** "Good", or past the ends "Superb +2". */
export function ladderWord(level: number): string {
  const rung = Math.max(-3, Math.min(3, level))
  return LADDER[rung + 3] + (level === rung ? '' : ` ${modifier(level - rung)}`)
}

/** "3 Soul boxes" */
export function boxesOf(gauge: string, boxes: number): string {
  return count(boxes, `${gauge} box`, `${gauge} boxes`)
}

export const traitLevel = whole('A trait', -GAUGE_LIMITS.traitLevel, GAUGE_LIMITS.traitLevel)
export const trait = z.object({ name: required('A trait’s name', 40), level: traitLevel })
export type Trait = z.output<typeof trait>

const factor = (label: string): z.ZodDefault<z.ZodInt> =>
  whole(label, -GAUGE_LIMITS.factor, GAUGE_LIMITS.factor).default(0)

export const defence = factor('The defensive factor')

/** An opposed action against a kind of gauge, whoever meets it. */
export const opposition = {
  kind: id,
  opponent: traitLevel,
  /** A trait's name or a level; left out, it is the gauge's first governing trait, or Fair. */
  resist: z.union([trait.shape.name, traitLevel]).optional(),
  offence: factor('The offensive factor'),
  /** Everyone's, on top of each victim's own. */
  defence,
  /** The gauge's present penalty comes off the resisting trait. */
  penalised: z.boolean().optional(),
}

export const GAUGE_LEVELS = 5

const level = z.object({
  name: required('A level’s name', 40),
  penalty: whole('A penalty', -10, 0),
  note: text('A level’s note', 400),
})

export const gaugeKind = z.object({
  id,
  name: required('The gauge’s name', 40),
  /** The state with no marks. */
  clear: required('The unmarked state', 40),
  levels: z.array(level).length(GAUGE_LEVELS, { error: 'A gauge has five levels.' }),
  final: required('The final state', 60),
  finalNote: text('The final state’s note', 400).default(''),
  /** Which traits the penalty covers. */
  covers: text('What the penalty covers', 80).default('relevant traits'),
  /** What the fifth level brings: a form of insanity, or the risk of a seizure with each mark. */
  crisis: z.enum(['form', 'seizure']).optional(),
})
export type GaugeKind = z.output<typeof gaugeKind>

export const STANDARD_PENALTIES = [0, -1, -2, -2, -2] as const

function levels(notes: Record<string, string>): GaugeKind['levels'] {
  return Object.entries(notes).map(([name, note], index) => ({
    name,
    note,
    penalty: STANDARD_PENALTIES[index] ?? 0,
  }))
}

export const GAUGE_KINDS: readonly GaugeKind[] = [
  {
    id: 'sanity',
    name: 'Sanity',
    clear: 'Rational',
    levels: levels({
      Frightened: 'Afraid, but it is only atmosphere.',
      Shaken: 'The fear is plain for anyone to see.',
      Unnerved: 'One step from panic, and barely holding on.',
      Horrified: 'Panic: struck dumb, frozen, screaming or bolting. All but helpless.',
      Insane:
        'The mind gives way. The GM picks or rolls a form, and may take over if the player cannot play it.',
    }),
    final: 'Catatonic',
    finalNote: 'Answers to nothing and can use no trait. Only others can bring them back.',
    covers: 'relevant traits',
    crisis: 'form',
  },
  {
    id: 'soul',
    name: 'Soul',
    clear: 'Untainted',
    levels: levels({
      Chilled: 'They fear for their soul now, more than their life. It is only atmosphere.',
      Drained: 'They are sure that part of them has gone.',
      Mortified: 'The living seem far off, and their self, or even their body, seems to fade.',
      Possessed: 'The self is gone or buried. The body lies dormant, or another rules it.',
      'Near Undeath': 'Unless someone saves them, they will very soon be undead for good.',
    }),
    final: 'Undead',
    finalNote: 'The GM’s to play.',
    covers: 'some or all traits',
  },
  {
    id: 'psychic',
    name: 'Psychic',
    clear: 'Unstressed',
    levels: levels({
      Irritated: 'Twitches, pins and needles, spots before the eyes. It is only atmosphere.',
      Stressed: 'A nagging headache that will not lift.',
      'Very Stressed': 'A crushing migraine.',
      Incapacitated: 'Giddy, in agony and at times blind. The least task takes all their will.',
      Seizure: 'Needs emergency treatment and full rest. Every further mark may bring another.',
    }),
    final: 'Coma, death or lost powers',
    finalNote: 'The GM decides which, and how much of their power is lost.',
    covers: 'all traits',
    crisis: 'seizure',
  },
  {
    id: 'setback',
    name: 'Setback',
    clear: 'None',
    levels: levels({
      Superficial: 'A nuisance, and only atmosphere.',
      Minor: 'A hindrance that can be felt.',
      Major: 'A grave hindrance.',
      Incapacitating: 'Out of action altogether, for now.',
      Critical: 'Almost past saving.',
    }),
    final: 'Terminal',
    finalNote: 'There is no coming back from it.',
    covers: 'relevant traits',
  },
]

export const FUDGE_DICE = '4dF'
