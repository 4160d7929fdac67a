import type { Choice, Reading } from '../../shared/api/bar'
import { list, plainWords } from '../../shared/words'
import { castOf, nameIn, type World } from '../engine/world'
import { AND, EXCEPT, laterAddresses, SMALL, type Address } from './names'

const VERB = /^\s*whisper\s+/i
const WORD = /[^\s,:]+/g
const MOST_NAME_WORDS = 24
const LEAVES_OUT = /^([-−–]|(but|except|not|else|apart|other|the others|save|without|minus|bar)\b)/i

/** One way to part a line into who hears it and what is said. */
interface Parting {
  address: Address & { who: string[] }
  text: string
  /** A colon ends the names. */
  marked: boolean
}

/**
 * Reads `whisper tobren the portrait blinks`; null for any other line. In `whisper tobren mirela is lying`
 * the second name may be a hearer or the subject, and a wrong guess would give a secret away, so it asks.
 */
export function readWhisper(
  line: string,
  world: World,
): Pick<Reading, 'choices' | 'question' | 'problem'> | null {
  if (!VERB.test(line)) return null
  const all = partings(line.replace(VERB, ''), world)
  const marked = all.filter(({ marked }) => marked)
  const likely = marked.length > 0 ? marked : all
  if (!likely.at(-1)?.text) return null

  const doubt = likely.find(({ address }) => address.doubt)?.address.doubt
  if (doubt) {
    const names = list(doubt.candidates.map(({ name }) => name))
    return {
      choices: [],
      question: null,
      problem: `“${doubt.words.join(' ')}” fits ${names}. Type more of the name.`,
    }
  }
  const choices = likely.map(({ address: { who }, text }): Choice => ({
    label: `Whisper to ${list(who.map((id) => nameIn(world, id)))}: “${text}”`,
    detail: '',
    whisper: { who, text },
  }))
  if (choices.length > 1) return { choices, question: 'Who should hear it?', problem: null }
  const tooMany = likely.some((parting) => mayLeaveOut(parting, world))
  return { choices, question: tooMany ? 'Should all of them hear it?' : null, problem: null }
}

/** In `all but tobrn he lies` or `all tobren is lying`, one of the hearers is likely the one who must not hear. */
function mayLeaveOut({ address: { who }, text, marked }: Parting, world: World): boolean {
  if (marked || who.length === 1) return false
  const names = who.flatMap((id) => plainWords(nameIn(world, id))).filter((word) => !SMALL.test(word))
  return LEAVES_OUT.test(text) || plainWords(text).some((word) => names.includes(word))
}

/** The fewest hearers first. */
function partings(typed: string, world: World): Parting[] {
  const party = castOf(world)
  const words = [...typed.matchAll(WORD)].slice(0, MOST_NAME_WORDS)
  const found = new Map<string, Parting>()
  words.forEach(({ 0: last, index }, place) => {
    const head = words.slice(0, place + 1).map(([word]) => word)
    const address = laterAddresses(head, party).find(({ rest }) => rest.length === 0)
    if (!address?.who || SMALL.test(last)) return
    const after = typed.slice(index + last.length)
    const marked = /^\s*:/.test(after)
    const joined = AND.test(head.at(-2) ?? '')
    // A few letters name someone only where a name must stand.
    if (!address.sure && !marked && !joined && (found.size > 0 || last.length < 3)) return
    const text = after.replace(/^[\s,:]+/, '').trim()
    found.set(address.doubt ? '' : address.who.join(), {
      address: { ...address, who: address.who },
      text,
      marked,
    })
  })
  const all = [...found.values()].filter(({ address }, place, all) => !isCompleted(address, all[place + 1]))
  const goesOn = ({ text }: Parting): boolean =>
    [AND, EXCEPT].some((joint) => joint.test(text.split(' ')[0] ?? ''))
  return all.filter((parting) => parting === all.at(-1) || !goesOn(parting))
}

/** `ann` fits two characters, but `ann gilman` only one. */
function isCompleted({ doubt, who }: Parting['address'], next: Parting | undefined): boolean {
  return doubt !== null && next?.address.who.length === who.length
}
