import type { Context, Meaning } from './meanings'

/** The rest of the one name or verb that the last word begins, or else of the one horror. */
export function complete(words: string[], meanings: Meaning[], { party, phrases }: Context): string {
  const restOf = (typed: string, names: string[]): string[] =>
    names
      .filter((name) => typed !== '' && name.toLowerCase().startsWith(typed.toLowerCase()))
      .map((name) => name.slice(typed.length).toLowerCase())
  if (meanings.some(({ hasCause, command }) => hasCause || command.type === 'advance')) return ''

  const names = party.flatMap(({ name }) => name.split(/\s+/))
  const named = restOf(words.at(-1) ?? '', [...names, ...phrases.flatMap(({ verbs }) => verbs.slice(0, 1))])
  const fromEachWord = (name: string): string[] =>
    name.split(' ').map((_, first, all) => all.slice(first).join(' '))
  const titles = meanings.flatMap(({ title, address }) =>
    title ? restOf(address.rest.join(' '), fromEachWord(title)) : [],
  )
  const midTitle = meanings.some(({ title, address }) => title && address.rest.length > 1)
  const [only, ...others] = new Set(midTitle || named.length === 0 ? titles : named)
  return others.length === 0 ? (only ?? '') : ''
}
