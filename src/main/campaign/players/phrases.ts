import type { PublicPhrase } from '../../../shared/players'
import { effectOf } from '../../../shared/roll-tables'
import { isTemporary, nameOf, type Insanity } from '../../../shared/rulesets/d20/insanity'
import { ladderWord } from '../../../shared/rulesets/gauges/fudge'
import { makeDuration } from '../../../shared/time'
import type { Tone } from '../../../shared/views'
import { signed } from '../../../shared/words'
import type { CharacterEvent } from '../../engine/events'
import type { World } from '../../engine/world'
import type { Campaign } from '../campaign'
import type { Change } from '../measures/measure'
import { measuresOf } from '../measures/measures'
import { shows } from './known'
import { isRevealed, type Detail } from './visibility'

interface Heard extends Change {
  campaign: Campaign
  detail: Detail
  world: World
}

type Pair = [text: string, tone: Tone]

/**
 * The words that follow a character's name for the players. They share nothing with the GM's,
 * and an event that is not named here is never told.
 */
export function phrasesOf(change: Heard): PublicPhrase[] {
  const pair = ([text, tone]: Pair): PublicPhrase => ({ text, tone })
  const measures = measuresOf([change.after], change.world).flatMap(({ players }) => players ?? [])
  const numbers =
    change.detail === 'numbers'
      ? [...change.events.flatMap(rolled).map(pair), ...measures.flatMap((one) => one.inNumbers(change))]
      : []
  const said = [...numbers, ...change.events.flatMap((event) => sign(event, change)).map(pair)]
  return [...said, ...measures.flatMap((one) => one.inWords(change, said.length === 0))]
}

function rolled(event: CharacterEvent): Pair[] {
  switch (event.type) {
    case 'checked': {
      const roll = event.roll === null ? '' : ` (${event.roll} against ${signed(event.target)})`
      return [[(event.passed ? 'passes' : 'fails') + roll, 'plain']]
    }
    case 'spared':
      return event.by === 'no-loss' ? [['loses nothing', 'plain']] : []
    case 'opposed': {
      const outcome = event.opponent > event.resist ? 'gives way' : 'holds firm'
      return [[`${outcome} (${ladderWord(event.resist)} against ${ladderWord(event.opponent)})`, 'plain']]
    }
    default:
      return []
  }
}

/** What anyone in the room would see. */
function sign(event: CharacterEvent, { campaign, detail, before }: Heard): Pair[] {
  const onset = ({ effect }: Pick<Insanity, 'effect'>, lasting = ''): Pair[] =>
    effect ? [[effectOf(effect).does + lasting, 'grave']] : []

  switch (event.type) {
    case 'insanity-began': {
      const { insanity } = event
      if (!shows(campaign, insanity)) return []
      const seconds = detail === 'numbers' && isTemporary(insanity) && Number(insanity.endsAt) - event.at
      return onset(insanity, seconds ? ` for ${makeDuration(seconds)}` : '')
    }
    case 'insanity-altered': {
      const { insanity } = event
      const former = before.mind?.insanities.find(({ id }) => id === insanity.id)
      return shows(campaign, insanity) && former?.effect !== insanity.effect ? onset(insanity) : []
    }
    case 'insanity-ended': {
      if (!shows(campaign, event.insanity)) return []
      const what = isTemporary(event.insanity) ? 'an episode' : 'a long illness'
      return [[`comes out of ${what} (${nameOf(event.insanity).toLowerCase()})`, 'good']]
    }
    case 'gauge-form-set':
      return event.form && isRevealed(campaign, event.form) ? onset(event.form) : []
    case 'ward-began':
      return event.ward === 'calm' ? [['is calmed', 'good']] : []
    default:
      return []
  }
}
