import { groupBy } from '../../shared/collections'

export interface MenuItem {
  label: string
  run(): unknown
  /** Items of one group are shown together, under its name. */
  group?: string
  detail?: string
  /** In tinykeys syntax. */
  keys?: string
  /** Why it cannot be chosen. */
  disabled?: string | null
}

export function grouped(items: MenuItem[]): [string, MenuItem[]][] {
  return [...groupBy(items, ({ group = '' }) => group)]
}
