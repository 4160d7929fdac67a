import { sum } from '../../shared/collections'

export interface RollRequest {
  who: string
  name: string
  /** `1d100`, `1d6+1d4`, `4dF` */
  dice: string
}

/** Rolls whatever is not already known: the app's dice, or a test's script. */
export type DiceSource = (request: RollRequest) => { value: number; faces?: number[] }

/** A subtracted die runs from minus its faces to −1, so that a roll is always a plain sum. */
export interface Die {
  least: number
  most: number
}

export function diceIn(dice: string): Die[] {
  return [...dice.matchAll(/(-?)(\d+)d(\d+|F)/g)].flatMap(([, minus, count, faces]) => {
    const die = faces === 'F' ? { least: -1, most: 1 } : { least: 1, most: Number(faces) }
    return Array<Die>(Number(count)).fill(minus ? { least: -die.most, most: -die.least } : die)
  })
}

export function rangeOf(dice: string): Die {
  const each = diceIn(dice)
  return { least: sum(each, ({ least }) => least), most: sum(each, ({ most }) => most) }
}

/** `randomInt` gives a whole number from its first argument up to, but not including, its second. */
export function fairDice(randomInt: (least: number, past: number) => number): DiceSource {
  return ({ dice }) => {
    const faces = diceIn(dice).map(({ least, most }) => randomInt(least, most + 1))
    const value = sum(faces, (face) => face)
    return faces.length > 1 && faces.length <= 10 ? { value, faces } : { value }
  }
}

/** The same rolls for the same seed, for the sample campaign. A Lehmer generator is ample for that. */
export function seededDice(seed: number): DiceSource {
  const modulus = 2 ** 31 - 1
  let state = 1 + ((Math.imul(seed, 0x9e3779b1) >>> 0) % (modulus - 1))
  return fairDice((least, past) => {
    state = (state * 48271) % modulus
    return least + Math.floor((state / modulus) * (past - least))
  })
}
