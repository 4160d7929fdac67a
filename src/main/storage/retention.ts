import { DAY, HOUR } from '../../shared/time'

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
export function thin<Backup extends { at: number }>(backups: readonly Backup[]): Backup[] {
  const oldestFirst = backups.toSorted((a, b) => a.at - b.at)
  const kept = new Set(
    TIERS.flatMap(({ span, spans }) => {
      const latest = new Map(oldestFirst.map((backup) => [Math.floor(backup.at / (span * 1000)), backup]))
      return [...latest.values()].slice(-spans)
    }),
  )
  return oldestFirst.filter((backup) => !kept.has(backup))
}
