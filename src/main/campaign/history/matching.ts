/** Text as it is searched: with no case or accents, and with the marks that a keyboard has. */
export function searchable(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/−/g, '-')
    .toLowerCase()
}

export function wordsOf(search: string): string[] {
  return searchable(search).match(/[^\s"]+/g) ?? []
}

/** Whether every word is somewhere in the texts, which are searchable already. */
export function matchesAll(texts: string[], words: string[]): boolean {
  return words.every((word) => texts.some((text) => text.includes(word)))
}
