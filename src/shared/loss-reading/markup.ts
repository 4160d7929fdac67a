const ENTITIES: Record<string, string> = {
  amp: '&',
  minus: '−',
  ndash: '–',
  mdash: '—',
  plus: '+',
  sol: '/',
  times: '×',
  percnt: '%',
}

function entity(_: string, name: string): string {
  if (!name.startsWith('#')) return ENTITIES[name] ?? ' '
  const code = Number(`0${name.slice(1)}`)
  return code <= 0x10ffff ? String.fromCodePoint(code) : ' '
}

/** What a reader would see of text in HTML, Markdown, BBCode or Foundry's markup, with single spaces. */
export function plainText(marked: string): string {
  return (
    marked
      .replace(/\p{Cf}/gu, '')
      // Full-width forms only: NFKC would also turn a footnote's ² into a digit.
      .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
      .replace(/<sup>[^<]*<\/sup>|\[\^\w+\]/gi, '')
      .replace(/<\/?(?:p|br|div|li|tr|dt|h[1-6])(?:[\s/][^<>]*)?>/gi, '\n')
      .replace(/<\/?(?:td|th|dd)(?:\s[^<>]*)?>/gi, ' | ')
      .replace(/<\/?[a-z]+(?:[\s/][^<>]*)?>|\[\/?(?:b|i|u|roll)\]/gi, '')
      .replace(/&(#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,8});/gi, entity)
      .replace(/[\r\n\u2028\u2029]/g, '\n')
      .replace(/[^\S\n]+/g, ' ')
      .replace(/\[\[(?:\/[a-z]+ )?([^[\]#]*)(?:#[^[\]]*)?\]\](?:\{[^{}]*\})?/gi, '$1')
      .replace(/@[\w.]+\[[^[\]]*\](?:\{([^{}]*)\})?/g, '$1')
      .replace(/\[([^[\]]*)\]\([^()\s]*\)/g, '$1')
      .replace(/https?:\/\/\S+/g, ' ')
      .replace(/(?<=[\d)])(?:\*| \* )(?=\d)/g, '×')
      .replace(/[*_`\\]/g, (mark, at: number, all: string) =>
        mark === '\\' && /\w/.test(all.charAt(at + 1)) ? mark : '',
      )
      .replace(/ {2,}/g, ' ')
      .replace(/\s*\n\s*/g, '\n')
      .trim()
  )
}
