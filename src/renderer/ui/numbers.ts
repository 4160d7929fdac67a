/** A number as people type it. Empty is undefined, and anything else that is no number is NaN. */
export function parseNumber(typed: string): number | undefined {
  const digits = typed.normalize('NFKC').replace(/[−–]/, '-').trim()
  if (digits === '') return undefined
  // "1,000" may be one or a thousand, so a comma is a decimal point only before one or two digits.
  return /^[+-]?(\d+\.?|\d*\.\d+|\d+,\d\d?)$/.test(digits) ? Number(digits.replace(',', '.')) : NaN
}
