export function sum<T>(items: readonly T[], amountOf: (item: T) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0)
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}

/** Drops the fields that are undefined, so that spreading the rest over an object leaves those as they were. */
export function definedIn<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Partial<Fields>
}

/** A table's own entry: "constructor" is none. */
export function lookUp<Value>(table: Record<string, Value>, key: string): Value | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined
}

/** One table from several. Two different things of one name are a fault. */
export function mergeTables<Value>(tables: Record<string, Value>[]): Record<string, Value> {
  const all: Record<string, Value> = {}
  for (const [name, value] of tables.flatMap((table) => Object.entries(table))) {
    if (Object.hasOwn(all, name) && all[name] !== value) throw new Error(`“${name}” is declared twice.`)
    all[name] = value
  }
  return all
}

/** Changes the item that matches, or adds one. */
export function upsert<T>(items: readonly T[], matches: (item: T) => boolean, make: (old?: T) => T): T[] {
  const place = items.findIndex(matches)
  return place < 0 ? [...items, make()] : items.with(place, make(items[place]))
}

/** One field of every row of a table. */
export function column<Table extends Record<string, Record<Key, unknown>>, Key extends string>(
  table: Table,
  key: Key,
): { [Row in keyof Table]: Table[Row][Key] } {
  return Object.fromEntries(Object.entries(table).map(([name, row]) => [name, row[key]])) as never
}
