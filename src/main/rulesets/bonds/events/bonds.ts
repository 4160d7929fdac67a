import { z } from 'zod'
import { upsert } from '../../../../shared/collections'
import type { Agent, Bond } from '../../../../shared/rulesets/bonds/views'
import { phrase, type Phrase } from '../../../engine/events'
import { characterEvent, onAgent } from '../state'

const int = z.int()
const bond = z.object({ number: int, name: z.string(), score: int, teammate: z.boolean() })
const kind = (): string => 'bonds/bonds'

function withBond({ bonds, bondsMade }: Agent, bond: Bond): Partial<Agent> {
  return {
    bonds: upsert(
      bonds,
      ({ number }) => number === bond.number,
      () => bond,
    ),
    bondsMade: Math.max(bondsMade, bond.number),
  }
}

function sayBond({ name, score }: Bond, was: number | null): Phrase {
  if (was === null) return phrase(`has a bond with ${name} (${score})`, 'good', 'bonds/bonds')
  if (score === was) return phrase(`has the bond with ${name} edited`)
  if (score === 0) return phrase(`breaks with ${name} for good`, 'grave', 'bonds/bonds')
  return score > was
    ? phrase(`grows closer to ${name} (${was} → ${score})`, 'good', 'bonds/bonds')
    : phrase(`drifts from ${name} (${was} → ${score})`, 'plain', 'bonds/bonds')
}

export const BOND_EVENTS = {
  /** `was` is null for a new one. */
  'bonds/bond-changed': characterEvent(
    { bond, was: int.nullable() },
    {
      apply: onAgent((agent, { bond }) => withBond(agent, bond)),
      say: ({ bond, was }) => sayBond(bond, was),
      players: null,
      kind,
    },
  ),
  'bonds/bond-removed': characterEvent(
    { bond },
    {
      apply: onAgent(({ bonds }, { bond }) => ({
        bonds: bonds.filter(({ number }) => number !== bond.number),
      })),
      say: ({ bond }) => phrase(`has the bond with ${bond.name} taken off their sheet`),
      players: null,
      kind,
    },
  ),
  /** It has worked if any Willpower is left. */
  'bonds/spent': characterEvent(
    { to: z.enum(['project', 'repress']), points: int, willpower: int },
    {
      apply: onAgent((_, { willpower }) => ({ willpower })),
      say: ({ to, points, willpower }) =>
        willpower === 0
          ? phrase(`spends their last Willpower in vain trying to ${to}`, 'bad', 'bonds/bonds')
          : phrase(`spends ${points} Willpower to ${to}`, 'plain', 'bonds/bonds'),
      players: null,
      kind,
    },
  ),
}
