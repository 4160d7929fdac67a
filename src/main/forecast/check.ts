import { zeros } from './chances'
import { Points, type LossOdds } from './loss-odds'

/** How a check can go. A critical takes the least of the success side, and a fumble the most of the failure side. */
export type Degrees = Record<'critical' | 'success' | 'failure' | 'fumble', number>

export const NEVER: Degrees = { critical: 0, success: 0, failure: 0, fumble: 0 }

/** One way that a check can go: its chance at each Sanity, and what it then takes. */
export interface Branch {
  weights: number[]
  points: Points
}

/** A loss and its check. All who meet it alike share one. */
export interface Blow {
  id: number
  branches: Branch[]
  most: number
  check: Check
  checked: boolean
}

/** Loops that take four points at a time read this far past the highest Sanity. */
const MARGIN = 3

let blowsMade = 0

/** The chance of each degree, at each Sanity up to `top`. */
export class Check {
  private readonly weights: Record<keyof Degrees | 'pass', number[] | null>
  private readonly blows = new Map<LossOdds, Blow>()

  constructor(top: number, degreesAt: (sanity: number) => Degrees) {
    const degrees: Degrees[] = []
    for (let sanity = 0; sanity <= top; sanity++) degrees.push(degreesAt(sanity))
    this.weights = {
      critical: weightsOf(degrees.map(({ critical }) => critical)),
      success: weightsOf(degrees.map(({ success }) => success)),
      pass: weightsOf(degrees.map(({ critical, success }) => critical + success)),
      failure: weightsOf(degrees.map(({ failure }) => failure)),
      fumble: weightsOf(degrees.map(({ fumble }) => fumble)),
    }
  }

  static certain(top: number, degree: keyof Degrees): Check {
    const degrees = { ...NEVER, [degree]: 1 }
    return new Check(top, () => degrees)
  }

  against(loss: LossOdds): Blow {
    return this.blows.get(loss) ?? this.newBlow(loss)
  }

  passChance(sanity: number): number {
    return this.weights.pass?.[sanity] ?? 0
  }

  private newBlow(loss: LossOdds): Blow {
    const { critical, success, pass, failure, fumble } = this.weights
    const { sides, passed, failed } = loss
    const branches: Branch[] = []
    if (pass && passed.least === passed.most) branches.push({ weights: pass, points: passed })
    else {
      if (critical) branches.push({ weights: critical, points: Points.certain(passed.least) })
      if (success) branches.push({ weights: success, points: passed })
    }
    if (failure) branches.push({ weights: failure, points: failed })
    if (fumble) branches.push({ weights: fumble, points: Points.certain(failed.most) })
    const most = Math.max(passed.most, failed.most)
    const blow = { id: blowsMade++, branches, most, check: this, checked: sides.success !== null }
    this.blows.set(loss, blow)
    return blow
  }
}

/** Of the first check in some scenes. Null if their first loss has none. */
export function firstPassChance(scenes: Blow[][], sanity: number): number | null {
  const first = scenes.find((blows) => blows.length > 0)?.[0]
  return first?.checked ? first.check.passChance(sanity) : null
}

function weightsOf(chances: number[]): number[] | null {
  if (chances.every((chance) => chance === 0)) return null
  const weights = zeros(chances.length + MARGIN)
  chances.forEach((chance, sanity) => (weights[sanity] = chance))
  return weights
}
