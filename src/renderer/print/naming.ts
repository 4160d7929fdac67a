import filenamify from 'filenamify/browser'
import type { Summary } from '../../shared/summary'

/** With no extension, and nothing that a file system would take for a path or refuse. */
export function fileNameOf({ campaign, title }: Summary, forPlayers: boolean): string {
  const [where, what] = [campaign, title.replace(': ', ', ')].map((part) =>
    filenamify(part, { replacement: '_', maxLength: 38 }),
  )
  return `${where} - ${what}${forPlayers ? ' (handout)' : ''}`
}
