import { systemOf } from '../../shared/founding'
import { needsCasterLevel, SPELL_IDS, SPELLS } from '../../shared/rulesets/d20/spells'
import { LADDER } from '../../shared/rulesets/gauges/fudge'
import type { Campaign } from '../campaign/campaign'
import { latestFirst } from '../campaign/timeline'
import type { World } from '../engine/world'
import type { Library } from '../library/library'
import { findGauge } from '../rulesets/gauges/rules/gauge'
import { kindsInUse } from '../rulesets/gauges/rules/kinds'
import { fit, FIT } from './fit'
import { horrorPhrase } from './horrors'
import { readLosses, readNumber, type Written } from './notation'
import type { Phrase, Sense } from './phrase'

/** The lowest level at which a cleric can cast restoration. */
const USUAL_CASTER_LEVEL = 7

/** All that can be said in this campaign. */
export function phrasesOf(campaign: Campaign, library: Library): Phrase[] {
  const { world } = campaign
  const horror = horrorPhrase(campaign, library)
  const gauges = kindsInUse(world).map(({ id, name }) => gaugePhrase(id, name, world))
  if (systemOf(campaign.rulesets) !== 'fudge')
    return [...LOSSES, horror, ...gauges, ...spellPhrases(campaign), AWARD]
  // With no losses to mistake it for, `all great` needs no gauge's name.
  const unnamed = gauges.map(({ read }): Phrase => ({
    verbs: [],
    read: (words) => read(words).map((sense) => ({ ...sense, fit: FIT.words })),
  }))
  return [horror, ...gauges, ...unnamed]
}

/** `tobren 5 back` is hardly a loss. */
const GAIN = /^(back|healed|(re)?gained|restored|recovered)$/i

function check({ loss, rest }: Written): Sense {
  return {
    command: (who, cause) => ({ type: 'check', who, loss, cause }),
    rest,
    doubtful: rest.some((word) => GAIN.test(word)) && !loss.includes('/'),
  }
}

const LOSSES: Phrase[] = [
  { verbs: [], read: (words) => readLosses(words).map(check) },
  {
    verbs: [],
    // A minus may be a loss, or marks to erase.
    read: ([first = '', ...rest]) =>
      /^[-−]\d/.test(first)
        ? readLosses([first.slice(1), ...rest]).map((written) => ({ ...check(written), doubtful: true }))
        : [],
  },
  { verbs: ['Loses', 'lose', 'loss'], read: (words) => readLosses(words).map(check) },
  {
    verbs: ['Check', 'checks', 'sanity check', 'san check', 'roll', 'rolls'],
    usage: 'A check needs both sides of its loss, as in “check all 0/1d4”.',
    read: (words) =>
      readLosses(words)
        .filter(({ loss }) => loss.includes('/'))
        .map(check),
  },
]

const AWARD: Phrase = {
  verbs: ['Award'],
  usage: 'An award needs its points, as in “award all 3”.',
  read([first, ...rest]) {
    const points = readNumber(first)
    return points === null ? [] : [{ command: (who, cause) => ({ type: 'award', who, points, cause }), rest }]
  },
}

function gaugePhrase(kind: string, name: string, { party }: World): Phrase {
  if (!party.some((character) => findGauge(character, kind)))
    return { verbs: [name], usage: `Nobody has a ${name} gauge.`, read: () => [] }
  return {
    verbs: [name],
    usage: `Follow ${name} with boxes to mark or erase (+3, -2), or with the opponent’s trait (great).`,
    read([first = '', ...rest]) {
      const boxes = readNumber(first)
      if (boxes !== null)
        return [{ command: (who, cause) => ({ type: 'mark', who, kind, boxes, cause }), rest }]
      const rung = LADDER.findIndex((word) => fit([first], word) === FIT.whole)
      if (rung < 0) return []
      const offence = /^[+\-−]/.test(rest[0] ?? '') ? readNumber(rest[0]) : null
      const opposition = { kind, opponent: rung - 3, offence: offence ?? 0 }
      return [
        {
          command: (who, cause) => ({ type: 'oppose', who, ...opposition, cause }),
          rest: rest.slice(offence === null ? 0 : 1),
        },
      ]
    },
  }
}

/** Atonement is left to its dialog, where the losses are picked. */
function spellPhrases(campaign: Campaign): Phrase[] {
  return SPELL_IDS.filter((spell) => SPELLS[spell].points !== 'refund').map((spell) => {
    const { name } = SPELLS[spell]
    const levelled = needsCasterLevel(SPELLS[spell])
    return {
      verbs: [name, `cast ${name}`],
      usage: `Follow ${name.toLowerCase()} with a name${levelled ? ', and a caster level if you like' : ''}.`,
      read(words): Sense[] {
        if (!levelled) return words.length === 0 ? [{ command: (who) => ({ type: 'cast', spell, who }) }] : []
        const casterLevel = words.length === 0 ? lastCasterLevel(campaign) : readNumber(words.join(' '))
        return casterLevel === null ? [] : [{ command: (who) => ({ type: 'cast', spell, who, casterLevel }) }]
      },
    }
  })
}

function lastCasterLevel({ timeline }: Campaign): number {
  for (const { record } of latestFirst(timeline.byCommand.of('cast'))) {
    if (record.command.type === 'cast' && record.command.casterLevel) return record.command.casterLevel
  }
  return USUAL_CASTER_LEVEL
}
