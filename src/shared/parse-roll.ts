/**
 * What the table typed, as the dice show it: `00` is 100, a d10's `0` is 10, and 4dF may be its four faces, `+-0+`.
 * Empty is null; no number is NaN.
 */
export function parseRoll(typed: string, dice: string): number | null {
  const digits = typed.normalize('NFKC').replace(/[−–]/g, '-').trim()
  if (digits === '') return null
  if (dice === '4dF' && /^([-0+] ?){4}$/.test(digits))
    return digits.split('+').length - digits.split('-').length
  if (!/^[+-]?\d+$/.test(digits)) return NaN
  const value = Number(digits)
  return value === 0 && (dice === '1d100' || dice === '1d10') ? Number(dice.slice(2)) : value
}
