import { LIMITS } from './limits'
import { LOSS_LIMITS } from './loss'
import { plainText } from './loss-reading/markup'
import { lossPassage, mentionsIn } from './loss-reading/mentions'
import { isStatBlock, SIZE_AND_TYPE } from './loss-reading/passage'
import {
  CREATURE_TYPES,
  creatureLoss,
  SIZES,
  type CreatureType,
  type Size,
} from './rulesets/d20/suggested-losses'

const CHALLENGE = String.raw`\b(?:CR|Challenge(?: Rating)?)\b:? ?[\d½⅓¼/]*|\bCR[\d/]+`
const BEFORE_NAME = new RegExp(String.raw`^(?:#+ ?|[Nn]ame: ?|NAME: ?|[([]?(?:${CHALLENGE})[-–—)\]:, ]+)+`)
const AFTER_NAME = new RegExp(String.raw`\n|[-–—,;:|([ ]{0,4}(?:${CHALLENGE})`)
const FIGHTS = /^\W*(?:attacks?|melee|fighting|bite|claws?|armou?r)\b|\d to see\b|\bpoints? to see\b/im

export interface StatBlock {
  /** Empty if the first line is not a heading. */
  name: string
  /** It has a creature's statistics, of d20 or any other game. */
  isCreature: boolean
  /** Its d20 size and type. */
  creature: { size: Size; type: CreatureType } | null
  /** The loss for its type and size, if the block gives none: its dice are then only hit dice and damage. */
  suggested: string | null
}

/** What a pasted stat block says besides its loss. */
export function parseStatBlock(text: string): StatBlock {
  const plain = plainText(text.slice(0, LOSS_LIMITS.text))
  const [, sizeWord, typeWord] = SIZE_AND_TYPE.exec(plain.toLowerCase()) ?? []
  const size = SIZES.find((each) => each.toLowerCase() === sizeWord) ?? SIZES[0]
  const type = CREATURE_TYPES.find((each) => each === typeWord)
  const passage = lossPassage(plain)
  const givesLoss = passage.from === 'label' || mentionsIn(passage).length > 0
  return {
    name: nameOf(plain),
    isCreature: isStatBlock(plain) || FIGHTS.test(plain),
    creature: type ? { size, type } : null,
    suggested: type && !givesLoss ? creatureLoss(type, size).loss : null,
  }
}

function nameOf(block: string): string {
  const [heading = ''] = block.replace(BEFORE_NAME, '').split(AFTER_NAME, 1)
  // "Ghoul (aquatic, CR 1)" has lost its closing bracket.
  const name = heading.trim().replace(/\([^()]*$/, '$&)')
  return name.length <= LIMITS.name && !/[:|]|\d[d/]\d/i.test(name) ? name : ''
}
