import { LIMITS } from './limits'
import { plainText } from './loss-reading/markup'
import { CREATURE_TYPES, creatureLoss, SIZES, type CreatureType, type Size } from './suggested-losses'

const TINY = ['fine', 'diminutive', 'tiny']
const SIZE_WORDS = [...TINY, ...SIZES.slice(1)]
const SIZE_AND_TYPE = new RegExp(
  `\\b(${SIZE_WORDS.join('|')})(?:-sized?)? (${CREATURE_TYPES.join('|')})\\b`,
  'i',
)

export interface StatBlock {
  /** Empty if the first line is not a heading. */
  name: string
  creature: { size: Size; type: CreatureType } | null
  /** The loss for its type and size, if the block gives none: its dice are then only hit dice and damage. */
  suggested: string | null
}

/** What a pasted stat block says besides its loss. */
export function parseStatBlock(text: string): StatBlock {
  const plain = plainText(text.slice(0, LIMITS.notes))
  const [heading = ''] = plain.replace(/^#+ ?|^name: ?/i, '').split(/\n|,? CR\b/, 1)
  const [, sizeWord, typeWord] = SIZE_AND_TYPE.exec(plain.toLowerCase()) ?? []
  const size = SIZES.find((each) => each.toLowerCase() === sizeWord) ?? SIZES[0]
  const type = CREATURE_TYPES.find((each) => each === typeWord)
  const givesLoss = /\bsan(?:ity)?\b|\d ?\/ ?\d*d\d|\b0 ?\/ ?\d/i.test(plain)
  return {
    name: heading.length <= LIMITS.name && !/[:|]|\d[d/]\d/i.test(heading) ? heading.trim() : '',
    creature: type ? { size, type } : null,
    suggested: type && !givesLoss ? creatureLoss(type, size).loss : null,
  }
}
