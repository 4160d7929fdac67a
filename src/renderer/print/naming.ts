import filenamify from 'filenamify/browser'
import type { Summary } from '../../shared/summary'

/** Whose paper it is: at its head, and at the foot of every page. */
export function bannerOf({ campaign, slip }: Summary): string {
  if (slip) return 'For one player only'
  return campaign === null ? 'Players’ handout' : `GM only · ${campaign}`
}

/** With no extension, and nothing that a file system would take for a path or refuse. */
export function fileNameOf({ campaign, slip, title }: Summary): string {
  const safe = (part: string): string => filenamify(part, { replacement: '_', maxLength: 38 })
  const what = safe(title.replace(': ', ', '))
  return campaign === null
    ? `${what} (${slip ? 'slip' : 'handout'})`
    : `${safe(campaign)} - ${what} (GM only)`
}
