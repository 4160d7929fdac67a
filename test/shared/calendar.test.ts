import { expect, test } from 'vitest'
import { clockAt, dateAt, makeDay, makeEnd, makeMoment, type Calendar } from '../../src/shared/calendar'
import { calendarFrom, formOf, monthsIn, type CalendarForm } from '../../src/shared/calendar-form'
import { attempt } from '../../src/shared/result'
import { DAY, HOUR } from '../../src/shared/time'

const real = (day: number, month: number, year: number): Calendar => ({
  kind: 'real',
  start: { day, month, year },
})
const OWN: CalendarForm = {
  kind: 'own',
  months: 'Frostwane 30\nMidwinter 1\nThaw 28',
  weekdays: 'Sul, Mol, Zol',
  weekday: 1,
  era: 'AF',
  today: { day: 30, month: 1, year: 998 },
}
const refusal = (form: Partial<CalendarForm>) => {
  const result = attempt(() => calendarFrom({ ...OWN, ...form }, 0))
  return result.ok ? null : `${result.refusal.field}: ${result.refusal.message}`
}

test.each([
  [real(14, 10, 1923), 0, 'Sunday 14 October 1923'],
  [real(14, 10, 1923), 178, 'Wednesday 9 April 1924'],
  [real(28, 2, 1900), 1, 'Thursday 1 March 1900'],
  [real(28, 2, 2000), 1, 'Tuesday 29 February 2000'],
  [real(31, 8, 1888), 0, 'Friday 31 August 1888'],
  [real(31, 12, -1), 0, 'Sunday 31 December 1 BC'],
  [real(31, 12, -1), 1, 'Monday 1 January AD 1'],
  [null, 11, 'day 12'],
])('real dates: %j and %i days', (calendar, days, text) => {
  expect(makeDay(days * DAY + HOUR, calendar)).toBe(text)
})

test('the GM’s own months, feasts and weeks turn over', () => {
  const calendar = calendarFrom(OWN, 0)
  expect([0, 1, 2, 30].map((days) => makeDay(days * DAY, calendar))).toEqual([
    'Mol 30 Frostwane 998 AF',
    'Zol Midwinter 998 AF',
    'Sul 1 Thaw 998 AF',
    'Mol 1 Frostwane 999 AF',
  ])
})

test('every day has one date, which leads back to it', () => {
  for (const calendar of [
    real(1, 1, -2),
    real(1, 1, 98),
    calendarFrom({ ...OWN, today: { day: 1, month: 1, year: -9 } }, 0)!,
  ])
    for (let day = 0; day < 1500; day++)
      expect(clockAt(calendar, dateAt(calendar, day * DAY + 5))).toBe(day * DAY)
})

test('a calendar set in mid-campaign is given today’s date, and opens as it was typed', () => {
  const clock = 100 * DAY + HOUR
  const calendar = calendarFrom(OWN, clock)
  expect(makeDay(clock, calendar)).toBe('Mol 30 Frostwane 998 AF')
  expect(formOf(calendar, clock)).toEqual(OWN)
})

test('an end is as exact as its distance calls for', () => {
  const ends = [54, 5 * HOUR, 28 * HOUR, 20 * DAY, 178 * DAY]
  expect(ends.map((end) => makeEnd(end, 0, real(14, 10, 1923)))).toEqual([
    '9 rounds',
    'until 05:00',
    'until 15 October, 04:00',
    'until 3 November',
    'until 9 April 1924',
  ])
  expect(makeEnd(20 * DAY, 0, null)).toBe('20 days')
  expect([0, 11 * DAY + 21 * HOUR + 40 * 60 + 59].map((clock) => makeMoment(clock, null))).toEqual([
    'Day 1, 00:00',
    'Day 12, 21:40',
  ])
})

test('months are read as people paste them', () => {
  const typed = [
    'Hammer 30',
    'Hammer: 30 days',
    'Hammer (30)',
    'Hammer\t30\r',
    '\n Hammer – 30,\n',
    'Hammer,30',
  ]
  for (const text of typed) expect(monthsIn(text)).toEqual([{ name: 'Hammer', days: 30 }])
})

test('a date or month that cannot be is refused beside its field', () => {
  const on = (day: number, month: number, year: number) =>
    refusal({ kind: 'real', today: { day, month, year } })
  expect(on(31, 2, 1923)).toBe('start.day: February 1923 has 28 days.')
  expect(on(29, 2, 1924)).toBeNull()
  expect(on(1, 1, 0)).toMatch(/^start.year: There was no year 0/)
  expect(refusal({ today: { month: 1, day: 1 } })).toMatch(/^start.year: The year must be/)
  expect(refusal({ months: 'Thaw' })).toBe('months: Give “Thaw” its number of days, as in “Thaw 30”.')
  expect(refusal({ months: 'Thaw 0' })).toMatch(/^months.0.days/)
  expect(refusal({ months: '' })).toBe('months: A calendar needs at least one month.')
})
