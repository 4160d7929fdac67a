import type { CommandOf } from '../../../../shared/commands'
import type { HouseRules } from '../../../../shared/house-rules'
import { refuse } from '../../../../shared/result'
import { isTemporary, type Insanity } from '../../../../shared/rulesets/d20/insanity'
import { needsCasterLevel, SPELLS, type Spell } from '../../../../shared/rulesets/d20/spells'
import { DAY, ROUND } from '../../../../shared/time'
import { minded, type D20Turn, type Mind, type Minded } from '../state'
import { atone } from './atonement'
import { endInsanities, episodeToEnd } from './insanity'
import { raiseTo, stabilise } from './points'
import { maximumSanity, suffers } from './thresholds'

type Casting = CommandOf<'cast'>

export function cast(turn: D20Turn, casting: Casting): void {
  const spell = SPELLS[casting.spell]
  if (casting.who.length > 1 && !spell.severalTargets)
    refuse('one-target', `${spell.name} has only one target.`, 'who')
  if (needsCasterLevel(spell) && !casting.casterLevel)
    refuse('caster-level', `${spell.name} needs a caster level.`, 'casterLevel')
  for (const who of casting.who) castOn(turn, minded(turn, who), spell, casting)
}

function lifts({ onPermanent }: Spell, { permanentCures }: HouseRules): boolean {
  return onPermanent === 'always-lifts' || (onPermanent === 'lifts' && permanentCures === 'five-spells')
}

function castOn(turn: D20Turn, character: Minded, spell: Spell, casting: Casting): void {
  const { id: who, name, mind } = character
  const lifting = lifts(spell, turn.world.rules)
  if (suffers(mind, 'permanent') && !lifting && spell.onPermanent !== 'masks') {
    const why = spell.onPermanent === 'lifts' ? ' under this campaign’s house rules' : ''
    refuse(
      'beyond-help',
      `${name} is permanently insane, which ${spell.name.toLowerCase()} cannot reach${why}.`,
      'who',
    )
  }

  const sanity = Math.min(restoredTo(mind, spell, casting), maximumSanity(mind.scores))
  const xp = Math.max(0, sanity - mind.sanity) * (spell.xpPerPoint ?? 0)
  const cured = cures(character, spell, casting)
  turn.emit({ type: 'spell-received', who, spell: casting.spell, xp })
  endInsanities(turn, who, 'spell', (insanity) => (insanity.kind === 'permanent' ? lifting : cured(insanity)))

  if (spell.points === 'refund') atone(turn, who, casting)
  else if (spell.points === 'to-zero') stabilise(turn, who, 'spell')
  else raiseTo(turn, who, sanity, 'spell')

  if (spell.ward) {
    const until = turn.world.clock + (spell.ward === 'blank' ? DAY : (casting.casterLevel ?? 0) * ROUND)
    turn.emit({ type: 'ward-began', who, ward: spell.ward, until: Math.max(until, mind[spell.ward] ?? 0) })
  }
}

function restoredTo(
  { sanity, scores }: Mind,
  spell: Spell,
  { casterLevel = 0, points = casterLevel }: Casting,
): number {
  switch (spell.points) {
    case 'caster-level':
      return sanity + Math.min(points, casterLevel)
    case 'to-half':
      return Math.floor(maximumSanity(scores) / 2)
    case 'to-maximum':
      return maximumSanity(scores)
    default:
      return sanity
  }
}

function cures(character: Minded, { ends }: Spell, casting: Casting): (insanity: Insanity) => boolean {
  if (ends === 'one-episode') {
    const episode = episodeToEnd(character, casting.insanity)
    return ({ id }) => id === episode.id
  }
  return ends === 'temporary' ? isTemporary : () => ends === 'temporary-and-indefinite'
}
