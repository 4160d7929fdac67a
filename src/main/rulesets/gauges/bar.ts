import { LADDER } from '../../../shared/rulesets/gauges/fudge'
import { fit, FIT } from '../../bar/fit'
import { readNumber } from '../../bar/notation'
import type { BarRules, Phrase } from '../../bar/phrase'
import { findGauge } from './rules/gauge'
import { kindsInUse } from './rules/kinds'
import type { GaugesCampaign, GaugesWorld } from './state'

export const gaugesBar: BarRules<GaugesWorld> = {
  phrases(campaign, alone) {
    const named = gaugePhrases(campaign)
    // With no losses to mistake it for, `all great` needs no gauge's name.
    return alone ? [...named, ...named.map(withoutName)] : named
  },
  unused: gaugePhrases,
}

function gaugePhrases({ world }: GaugesCampaign): Phrase[] {
  return kindsInUse(world).map(({ id, name }) => gaugePhrase(id, name, world))
}

function withoutName({ read }: Phrase): Phrase {
  return { verbs: [], read: (words) => read(words).map((sense) => ({ ...sense, fit: FIT.words })) }
}

function gaugePhrase(kind: string, name: string, { party }: GaugesWorld): Phrase {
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
