import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { journalRecord } from '../../../src/main/campaign/records'

/** What a format could store. If a test of it fails, mend the code: never that file. */
const released = (format: number): unknown =>
  JSON.parse(
    readFileSync(join(import.meta.dirname, `../../fixtures/format-${format}/records.schema.json`), 'utf8'),
  )

const membersOf = (schema: any): any[] => schema.oneOf ?? schema.anyOf ?? [schema]
const valuesOf = (schema: any): unknown[] | undefined =>
  schema.enum ?? ('const' in schema ? [schema.const] : undefined)

/** The places where a value that fitted one JSON Schema may not fit another. */
function narrowings(old: any, now: any, path = ''): string[] {
  if (membersOf(old)[0] !== old) return membersOf(old).flatMap((member) => narrowings(member, now, path))
  if (membersOf(now)[0] !== now) {
    const tag = (schema: any) => (schema.properties?.type ?? schema.properties?.about)?.const
    const alike = membersOf(now).filter((member) => tag(member) === tag(old))
    const found = alike.map((member) => narrowings(old, member, tag(old) ? `${path}(${tag(old)})` : path))
    return found.sort((a, b) => a.length - b.length)[0] ?? [`${path}(${tag(old)})`]
  }
  const words = valuesOf(old)?.map((value) => String(value).length)
  if (words) old = { ...old, maxLength: Math.max(...words) }
  const tighter =
    ![old.type].flat().every((type) => [now.type].flat().includes(type)) ||
    (valuesOf(now) && !valuesOf(old)?.every((value) => valuesOf(now)!.includes(value))) ||
    ['minimum', 'minLength', 'minItems'].some((least) => now[least] > (old[least] ?? -Infinity)) ||
    ['maximum', 'maxLength', 'maxItems'].some((most) => now[most] < (old[most] ?? Infinity))
  return [
    ...(tighter ? [path] : []),
    ...(now.required ?? []).filter((key) => !old.required?.includes(key)).map((key) => `${path}.${key}`),
    ...Object.keys(old.properties ?? {}).flatMap((key) =>
      narrowings(old.properties[key], now.properties?.[key] ?? {}, `${path}.${key}`),
    ),
    ...['items', 'propertyNames', 'additionalProperties'].flatMap((part) =>
      old[part] ? narrowings(old[part], now[part] ?? {}, `${path}[]`) : [],
    ),
  ]
}

test.each([1, 2])('every record that format %i could hold is still a whole record', (format) => {
  expect(narrowings(released(format), z.toJSONSchema(journalRecord))).toEqual([])
})

const before = z.object({ spell: z.enum(['heal', 'wish']), level: z.int().max(20) })

test.each([
  ['an optional field', before.extend({ quest: z.string().optional() }), []],
  ['a new value', before.extend({ spell: z.enum(['heal', 'wish', 'miracle']) }), []],
  ['a field with a default', before.extend({ quest: z.string().default('') }), ['.quest']],
  ['a lost field', before.omit({ level: true }), ['.level']],
  ['a lost value', before.extend({ spell: z.enum(['heal']) }), ['.spell']],
  ['a lower limit', before.extend({ level: z.int().max(10) }), ['.level']],
])('that check judges %s', (_, after, expected) => {
  expect(narrowings(z.toJSONSchema(before), z.toJSONSchema(after))).toEqual(expected)
})
