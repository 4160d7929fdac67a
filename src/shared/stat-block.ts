import { LIMITS } from './limits'
import { LOSS_LIMITS } from './loss'
import { plainText } from './loss-reading/markup'
import { lossPassage, mentionsIn } from './loss-reading/mentions'
import { CREATURE_TYPES, isStatBlock, SIZE_AND_TYPE, type CreatureType } from './loss-reading/passage'

const CHALLENGE = String.raw`\b(?:CR|Challenge(?: Rating)?)\b:? ?[\d½⅓¼/]*|\bCR[\d/]+`
const BEFORE_NAME = new RegExp(String.raw`^(?:#+ ?|[Nn]ame: ?|NAME: ?|[([]?(?:${CHALLENGE})[-–—)\]:, ]+)+`)
const AFTER_NAME = new RegExp(String.raw`\n|[-–—,;:|([ ]{0,4}(?:${CHALLENGE})`)
const FIGHTS = /^\W*(?:attacks?|melee|fighting|bite|claws?|armou?r)\b|\d to see\b|\bpoints? to see\b/im

export interface StatBlock {
  /** Empty if the first line is not a heading. */
  name: string
  /** It has a creature's statistics, of any game. */
  isCreature: boolean
  /** As in "Large undead", in lower case. */
  size: string | null
  type: CreatureType | null
  /** If not, its dice are only hit dice and damage. */
  givesLoss: boolean
}

/** What a pasted stat block says besides its loss. */
export function parseStatBlock(text: string): StatBlock {
  const plain = plainText(text.slice(0, LOSS_LIMITS.text))
  const [, size = null, type] = SIZE_AND_TYPE.exec(plain.toLowerCase()) ?? []
  const passage = lossPassage(plain)
  return {
    name: nameOf(plain),
    isCreature: isStatBlock(plain) || FIGHTS.test(plain),
    size,
    type: CREATURE_TYPES.find((each) => each === type) ?? null,
    givesLoss: passage.from === 'label' || mentionsIn(passage).length > 0,
  }
}

function nameOf(block: string): string {
  const [heading = ''] = block.replace(BEFORE_NAME, '').split(AFTER_NAME, 1)
  // "Ghoul (aquatic, CR 1)" has lost its closing bracket.
  const name = heading.trim().replace(/\([^()]*$/, '$&)')
  return name.length <= LIMITS.name && !/[:|]|\d[d/]\d/i.test(name) ? name : ''
}
