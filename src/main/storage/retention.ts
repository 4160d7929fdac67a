import { DAY, HOUR, MINUTE } from '../../shared/time'
import { makeStamp } from './files'

/** When a backup was made. The clock alone cannot order backups, so a new era begins whenever it has gone back. */
export interface Dated {
  at: number
  era: number
}

export const latestFirst = (a: Dated, b: Dated): number => b.era - a.era || b.at - a.at

/** The start of a new backup's name: its time and, after the first era, `+1`, `+2` and so on. */
export function nextDate(latest: Dated | undefined, now: number): string {
  const { at, era } = latest ?? { at: -1, era: 0 }
  if (now < at - MINUTE * 1000) return `${makeStamp(now)}+${era + 1}`
  return makeStamp(Math.max(now, at + 1)) + (era > 0 ? `+${era}` : '')
}

export function parseDate(text: string): Dated | null {
  const [, day, hour, minute, second, era = 0] = /^(.+)T(\d\d)-(\d\d)-([\d.]+)Z(?:\+(\d+))?$/.exec(text) ?? []
  const at = Date.parse(`${day}T${hour}:${minute}:${second}Z`)
  return Number.isNaN(at) ? null : { at, era: Number(era) }
}

/** The latest backup is kept in each of so many spans of so many seconds. */
const TIERS = [
  { span: 0.001, spans: 5 },
  { span: HOUR, spans: 6 },
  { span: DAY, spans: 7 },
  { span: 7 * DAY, spans: 5 },
  { span: 30 * DAY, spans: 12 },
  { span: 365 * DAY, spans: Infinity },
]

/** Which backups to let go. Only spans that have one count, so a year away from the game costs none. */
export function expendable<Backup extends Dated>(backups: readonly Backup[]): Backup[] {
  const ordered = backups.toSorted(latestFirst)
  const kept = new Set(
    TIERS.flatMap(({ span, spans }) => {
      const spanOf = ({ at }: Dated): number => Math.floor(at / (span * 1000))
      const keys = ordered.map(spanOf)
      return ordered.filter((backup, place) => keys.indexOf(spanOf(backup)) === place).slice(0, spans)
    }),
  )
  return ordered.filter((backup) => !kept.has(backup))
}
