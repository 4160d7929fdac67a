import { needsCasterLevel, SPELL_IDS, SPELLS } from '../../../shared/rulesets/d20/spells'
import { awardPhrase } from '../../bar/awards'
import { readNumber } from '../../bar/notation'
import type { BarRules, Phrase, Sense } from '../../bar/phrase'
import { latestFirst } from '../../campaign/timeline'
import type { D20Campaign, D20World } from './state'

export const d20Bar: BarRules<D20World> = {
  loss: ({ loss, rest }) => ({ command: (who, cause) => ({ type: 'check', who, loss, cause }), rest }),
  phrases: (campaign) => [...spellPhrases(campaign), AWARD],
}

/** The lowest level at which a cleric can cast restoration. */
const USUAL_CASTER_LEVEL = 7

const AWARD = awardPhrase((award) => ({ type: 'award', ...award }))

/** Atonement is left to its dialog, where the losses are picked. */
function spellPhrases(campaign: D20Campaign): Phrase[] {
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

function lastCasterLevel({ timeline }: D20Campaign): number {
  for (const { record } of latestFirst(timeline.byCommand.of('cast'))) {
    if (record.command.type === 'cast' && record.command.casterLevel) return record.command.casterLevel
  }
  return USUAL_CASTER_LEVEL
}
