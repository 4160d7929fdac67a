import { PURSUITS, type Amount, type Pursuit, type PursuitId } from '../../../shared/rulesets/bonds/pursuits'

const AGAINST = { sanity: 'Sanity', cha: '5 × CHA', 50: '50' }
export const PRICES = {
  pays: 'The bond falls by 1.',
  'pays-if-sanity-rose': 'The bond falls by 1 if Sanity rose.',
  'pays-if-made': 'A success makes a bond at half CHA, and the old one falls by 1.',
}

export const targetOf = ({ against }: Pursuit): string => (against ? AGAINST[against] : 'No roll')

export function amountOf(amount: Amount): string {
  const text = String(amount).replace('-', '−')
  return amount === 0 || text.startsWith('−') ? text : `+${text}`
}

/** What a success brings, and what it costs. */
export function gistOf(id: PursuitId): string {
  const pursuit = PURSUITS[id]
  const { against, sanity, bond } = pursuit
  const success = against ? ' on a success' : ''
  return [
    against ? `Against ${targetOf(pursuit)}.` : 'No roll.',
    sanity[2] !== 0 && `Sanity ${amountOf(sanity[2])}${success}.`,
    typeof bond === 'string' ? PRICES[bond] : `The bond ${amountOf(bond[2])}${success}.`,
  ]
    .filter(Boolean)
    .join(' ')
}
