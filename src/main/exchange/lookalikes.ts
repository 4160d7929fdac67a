const FORMULA = /^[=+\-@＝＋－＠\t\r]/
const CONSTANT =
  /^(?:true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|vero|falso|истина|ложь|#n\/a|#[a-z/0]+[!?])$/i
const MONTH =
  /(?<![a-z])(?:jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)(?:r?uary|ch|il|e|y|ust|[eo]?m?ber)?(?![a-z])/gi
/** The letters in 1e5, 2027-01-02T18:42, 9 pm and 3月4日. */
const UNIT = /(?<=[\d.])[et](?=[-+\d])|(?<=\d ?)[ap]m?$|[年月日]/gi
const FIGURES = /^[\p{Nd}\p{Sc}\s.,:/%()'+-]+$/u

/** Whether a spreadsheet would make a formula, number, date, time, truth value or error of this text. */
export function looksLikeValue(text: string): boolean {
  if (FORMULA.test(text) || CONSTANT.test(text.trim())) return true
  return /\p{Nd}/u.test(text) && FIGURES.test(text.replace(MONTH, '').replace(UNIT, ''))
}
