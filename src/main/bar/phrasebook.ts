import type { CommandInput } from '../../shared/commands'
import { LADDER } from '../../shared/fudge'
import { needsCasterLevel, SPELL_IDS, SPELLS } from '../../shared/spells'
import { DAY, HOUR, MINUTE, ROUND } from '../../shared/time'
import type { Campaign } from '../campaign/campaign'
import { latestFirst } from '../campaign/timeline'
import { findGauge } from '../rules/gauges/gauge'
import { kindsInUse } from '../rules/gauges/kinds'
import type { World } from '../rules/world'
import { fit } from './names'

/** A word that says what to do. It makes a command of whom it is for and the words after, or null if they do not fit. */
export interface Verb {
  name: string
  usage: string
  command(who: string[], rest: string[]): CommandInput | null
}

/** The lowest level at which a cleric can cast restoration. */
const USUAL_CASTER_LEVEL = 7

const UNITS = {
  rounds: ROUND,
  minutes: MINUTE,
  mins: MINUTE,
  hours: HOUR,
  hrs: HOUR,
  days: DAY,
  weeks: 7 * DAY,
  seconds: 1,
}

function number(word = ''): number | null {
  const digits = word.replace('−', '-')
  return /^[+-]?\d+$/.test(digits) ? Number(digits) : null
}

function cause(words: string[]): { cause?: string } {
  return words.length > 0 ? { cause: words.join(' ') } : {}
}

/** `+2h`, `+1d 6h`, `+10 minutes`, `+1.5h`, `+round` */
export function readAdvance(line: string): CommandInput | null {
  const parts = [...line.toLowerCase().matchAll(/^\+|\s*(\d+(?:\.\d+)?)?\s*([a-z]+)/gy)]
  if (parts.length < 2 || parts.map(([text]) => text).join('').length < line.length) return null
  const seconds = parts.slice(1).reduce((sum, [, amount = 1, unit = '']) => {
    const size = Object.entries(UNITS).find(([name]) => name.startsWith(unit))?.[1] ?? NaN
    return sum + Number(amount) * size
  }, 0)
  return Number.isNaN(seconds) ? null : { type: 'advance', seconds: Math.round(seconds) }
}

const OPENS_LOSS = /^([\d/]|[dwkд][\d%])/i
const RUNS_ON = /[/+\-−–dwkд]$/i
const FOLLOWS_ON = /^([/+\-−–]|[dwkд]([\d%]|$))/i

/** A loss, however it is spaced, and then its cause. */
export function readCheck(who: string[], words: string[]): CommandInput | null {
  if (!OPENS_LOSS.test(words[0]?.normalize('NFKC') ?? '')) return null
  const end = words.findIndex(
    (word, place) => place > 0 && !RUNS_ON.test(words[place - 1] ?? '') && !FOLLOWS_ON.test(word),
  )
  const length = end < 0 ? words.length : end
  return { type: 'check', who, loss: words.slice(0, length).join(' '), ...cause(words.slice(length)) }
}

export function isBorne(kind: string, { party }: World): boolean {
  return party.some((character) => findGauge(character, kind))
}

export function gaugeVerbs(world: World): Verb[] {
  return kindsInUse(world)
    .filter(({ id }) => isBorne(id, world))
    .map(({ id, name }) => gaugeVerb(id, name))
}

export function verbsOf(campaign: Campaign): Verb[] {
  const gauges = gaugeVerbs(campaign.world)
  return campaign.margins.campaign.system === 'fudge' ? gauges : [...gauges, ...spellVerbs(campaign), AWARD]
}

const AWARD: Verb = {
  name: 'Award',
  usage: 'An award needs its points, as in “award all 3”.',
  command(who, [first, ...rest]) {
    const points = number(first)
    return points === null ? null : { type: 'award', who, points, ...cause(rest) }
  },
}

function gaugeVerb(kind: string, name: string): Verb {
  return {
    name,
    usage: `Follow ${name} with boxes to mark or erase (+3, -2), or with the opponent’s trait (great).`,
    command(who, [first = '', ...rest]) {
      const boxes = number(first)
      if (boxes !== null) return { type: 'mark', who, kind, boxes, ...cause(rest) }
      const rung = LADDER.findIndex((word) => fit([first], word) === 2)
      if (rung < 0) return null
      const offence = /^[+\-−]/.test(rest[0] ?? '') ? number(rest[0]) : null
      return {
        type: 'oppose',
        who,
        kind,
        opponent: rung - 3,
        offence: offence ?? 0,
        ...cause(rest.slice(offence === null ? 0 : 1)),
      }
    },
  }
}

/** Atonement is left to its dialog, where the losses are picked. */
function spellVerbs(campaign: Campaign): Verb[] {
  return SPELL_IDS.filter((spell) => SPELLS[spell].points !== 'refund').map((spell) => ({
    name: SPELLS[spell].name,
    usage: `Follow ${SPELLS[spell].name.toLowerCase()} with a name${needsCasterLevel(SPELLS[spell]) ? ', and a caster level if you like' : ''}.`,
    command(who, rest) {
      if (!needsCasterLevel(SPELLS[spell])) return rest.length === 0 ? { type: 'cast', spell, who } : null
      const casterLevel = rest.length === 0 ? lastCasterLevel(campaign) : number(rest.join(' '))
      return casterLevel === null ? null : { type: 'cast', spell, who, casterLevel }
    },
  }))
}

function lastCasterLevel({ timeline }: Campaign): number {
  for (const { record } of latestFirst(timeline.byCommand.of('cast'))) {
    if (record.command.type === 'cast' && record.command.casterLevel) return record.command.casterLevel
  }
  return USUAL_CASTER_LEVEL
}
