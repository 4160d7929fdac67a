import { SANITY } from './passage'

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'iu')

// A pattern with `§` is tried on the text around a sum, for which the `§` stands.

const HIT_DICE = '(?:hit di(?:ce|e)|hit points?|hd|hp|trefferwürfel)'
const DAMAGE = `(?<!${SANITY} )(?:damage|dmg)`
const OF_SANITY = anyOf(`§ (?:(?:points?|pts?) (?:of )?)?${SANITY}(?! loss ?:)`)
const OF_THE_BODY = anyOf(
  String.raw`\b${HIT_DICE}[:=| ]*(?:\n|\d+ ?)?[(½¼]?§`,
  String.raw`§ \(\d+ hp\)`,
  String.raw`(?:^|[\n,;(|] ?)(?:${DAMAGE}|attacks?|melee|space/reach)[:=| ]*§`,
  String.raw`\+\d+ (?:(?:melee|ranged|touch) )*\(§`,
  String.raw`§\)? (?:points? of )?(?:(?!and|or|no)\p{L}+ )?(?:${HIT_DICE}|${DAMAGE})\b(?! ?:| \d)`,
)
const A_MEASURE = anyOf(
  String.raw`\b(?:${DAMAGE}|dc)[:= ]*§`,
  String.raw`§[- ](?:rounds?|minutes?|hours?|days?|weeks?|months?|feet|foot|ft)\b`,
)

/** Hit dice, hit points, damage, a DC, a time or a distance. */
export function countsSomethingElse(sum: string, context: string): boolean {
  if (OF_SANITY.test(context)) return false
  return OF_THE_BODY.test(context) || (!sum.includes('/') && A_MEASURE.test(context))
}

const LOST = anyOf(
  OF_SANITY.source,
  String.raw`\b(?:los(?:es?|ing|s of)|costs?|takes?|suffers?|otherwise|(?:success|pass|fail(?:ure)?):?) (?:only |just )?§`,
  String.raw`§ (?:points? )?(?:if\b|on (?:an?|success|failure)\b|при|bei\b)`,
  String.raw`${SANITY}(?: (?:drain|damage|cost|check|roll))[: (]+§`,
)

const AFTER_SANITY = anyOf(`${SANITY}[: (]+§`)

/** Whether the words around a sum make it points that are lost. "Sanity 40" is a score. */
export function isLost(sum: string, context: string): boolean {
  return LOST.test(context) || (/\D/.test(sum) && AFTER_SANITY.test(context))
}

const CHECK = String.raw`(?:check|roll|test|save|saving throw)s?\b`
const NO_CHECK = new RegExp(
  String.raw`\b(?:no|not|without|ohne|keine?|bez)(?: (?:need|require|an?|any|to|make|san|sanity|will))* ` +
    String.raw`(?:${CHECK}(?: or ${CHECK})?|\p{L}*probe|testu|rzutu)|${CHECK} (?:is )?not\b|без (?:провер|брос)`,
  'giu',
)
const CALLS = anyOf(
  // "Roll 1d6" is the loss itself.
  String.raw`\b(?!(?<!${SANITY} )roll \d*d\d)${CHECK}`,
  String.raw`\b(?:fail(?:s|ed|ure)?|succeeds?|success(?:ful)?|or lose|negates|dc|on a pass|pass(?=:))\b`,
  String.raw`probe\b|stabilitätswurf|\btestu\b|\brzut|провер|брос[ок]|チェック|ロール|判定|\bjet de\b|\btirada\b`,
)
const SUCCESS = /\b(?:succe|pass|otherwise|erfolg|gelingt|sukces|réussi|éxito)|успе[хш]|成功/i

/** Which sides a check that is called for in words names. Null if there is no such check. */
export function checkInWords(text: string): 'failure' | 'both' | 'half' | null {
  if (!CALLS.test(text.replace(NO_CHECK, ''))) return null
  if (/\bhal(?:f|ved|ves)\b/i.test(text)) return 'half'
  return SUCCESS.test(text) ? 'both' : 'failure'
}
