import { z } from 'zod'
import { sum } from './collections'
import { required, text, whole } from './fields'
import { DAY, dayOf, HOUR, makeDuration, timeOfDay } from './time'
import { count } from './words'

const MOST = { months: 60, days: 1000, weekdays: 30, name: 40 }

/** `month` counts from 1. A real year below zero is BC, and there is none between −1 and 1. */
export interface CalendarDate {
  year: number
  month: number
  day: number
}

const date = (years: number): z.ZodObject<Record<keyof CalendarDate, z.ZodInt>, z.core.$strict> =>
  z.strictObject({
    year: whole('The year', -years, years),
    month: whole('The month', 1, MOST.months),
    day: whole('The day', 1, MOST.days),
  })

const month = z.strictObject({
  name: required('A month’s name', MOST.name),
  days: whole('A month’s length', 1, MOST.days),
})

const kinds = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('real'), start: date(9999) }),
  z.strictObject({
    kind: z.literal('own'),
    start: date(999_999),
    months: z
      .array(month)
      .min(1, 'A calendar needs at least one month.')
      .max(MOST.months, `A calendar has at most ${MOST.months} months.`),
    weekdays: z
      .array(required('A weekday’s name', MOST.name))
      .max(MOST.weekdays, `A week has at most ${MOST.weekdays} days.`),
    /** The place in `weekdays` of the start. */
    weekday: whole('The weekday', 0, MOST.weekdays),
    /** Follows the year: "DR". */
    era: text('The era', MOST.name),
  }),
])

/** Names the days, of which `start` is the first. A campaign with none counts them: "Day 12". */
export type Calendar = z.output<typeof kinds>
type OwnCalendar = Extract<Calendar, { kind: 'own' }>

export const calendar = kinds.superRefine((calendar, context) => {
  const fault = faultIn(calendar, calendar.start)
  if (fault) context.addIssue({ code: 'custom', path: ['start', fault.field], message: fault.message })
})

export const REAL_MONTHS =
  'January February March April May June July August September October November December'.split(' ')
const REAL_WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ')

/** `Date.UTC` would take the year 79 for 1979. */
function realDate({ year, month, day }: CalendarDate): Date {
  const date = new Date(0)
  date.setUTCFullYear(year < 0 ? year + 1 : year, month - 1, day)
  return date
}

export function monthNames(calendar: Calendar): string[] {
  return calendar.kind === 'real' ? REAL_MONTHS : calendar.months.map(({ name }) => name)
}

/** Why there is no such date. */
export function faultIn(
  calendar: Calendar,
  { year, month, day }: CalendarDate,
): { field: keyof CalendarDate; message: string } | null {
  const name = monthNames(calendar)[month - 1]
  if (name === undefined) return { field: 'month', message: 'The calendar has no such month.' }
  if (calendar.kind === 'real' && year === 0)
    return { field: 'year', message: 'There was no year 0. Write −1 for 1 BC.' }
  const days =
    calendar.kind === 'real'
      ? realDate({ year, month: month + 1, day: 0 }).getUTCDate()
      : daysIn(calendar.months.slice(month - 1, month))
  if (day >= 1 && day <= days) return null
  return { field: 'day', message: `${name} ${yearName(calendar, year)} has ${count(days, 'day')}.` }
}

const daysIn = (months: OwnCalendar['months']): number => sum(months, ({ days }) => days)

/** Days since some fixed day. */
function serial(calendar: Calendar, date: CalendarDate): number {
  if (calendar.kind === 'real') return realDate(date).getTime() / (DAY * 1000)
  const { months } = calendar
  return date.year * daysIn(months) + daysIn(months.slice(0, date.month - 1)) + date.day - 1
}

/** The game time at which a date begins. It is negative before the campaign's start. */
export function clockAt(calendar: Calendar, date: CalendarDate): number {
  return (serial(calendar, date) - serial(calendar, calendar.start)) * DAY
}

export function dateAt(calendar: Calendar, clock: number): CalendarDate & { weekday: string | undefined } {
  const passed = dayOf(clock) - 1
  const today = serial(calendar, calendar.start) + passed
  if (calendar.kind === 'real') {
    const date = new Date(today * DAY * 1000)
    const year = date.getUTCFullYear()
    return {
      year: year > 0 ? year : year - 1,
      month: date.getUTCMonth() + 1,
      day: date.getUTCDate(),
      weekday: REAL_WEEKDAYS[date.getUTCDay()],
    }
  }
  const { months, weekdays, weekday } = calendar
  const year = Math.floor(today / daysIn(months))
  let [month, day] = [1, today - year * daysIn(months) + 1]
  for (const { days } of months) {
    if (day <= days) break
    day -= days
    month++
  }
  return { year, month, day, weekday: weekdays[(weekday + passed) % weekdays.length] }
}

function yearName(calendar: Calendar, year: number): string {
  if (calendar.kind === 'own') return `${year} ${calendar.era}`.replace(/^-/, '−').trim()
  return year < 0 ? `${-year} BC` : year < 1000 ? `AD ${year}` : `${year}`
}

/** "9 April". A month of one day is a feast, and its name is enough. */
function dayName(calendar: Calendar, { month, day }: CalendarDate): string {
  const feast = calendar.kind === 'own' && calendar.months[month - 1]?.days === 1
  return `${feast ? '' : `${day} `}${monthNames(calendar)[month - 1]}`
}

/** "14 October 1923", or "day 12". Seen from a `now` in the same year, the year goes without saying. */
export function makeDate(clock: number, calendar: Calendar | null, now?: number): string {
  if (!calendar) return `day ${dayOf(clock)}`
  const date = dateAt(calendar, clock)
  const thisYear = now !== undefined && dateAt(calendar, now).year === date.year
  return dayName(calendar, date) + (thisYear ? '' : ` ${yearName(calendar, date.year)}`)
}

/** "Sunday 14 October 1923" */
export function makeDay(clock: number, calendar: Calendar | null): string {
  return `${(calendar && dateAt(calendar, clock).weekday) ?? ''} ${makeDate(clock, calendar)}`.trim()
}

/** "14 October 1923, 21:40", or "Day 12, 21:40". */
export function makeMoment(clock: number, calendar: Calendar | null, now?: number): string {
  return `${calendar ? makeDate(clock, calendar, now) : `Day ${dayOf(clock)}`}, ${timeOfDay(clock)}`
}

/** "14 October 1923, 21:40 to 23:00", with the second date if it is another. */
export function makeSpan(from: number, to: number, calendar: Calendar | null): string {
  const [start, end] = [makeMoment(from, calendar), makeMoment(to, calendar)]
  return start === end ? start : `${start} to ${dayOf(from) === dayOf(to) ? timeOfDay(to) : end}`
}

/**
 * When a condition ends, seen from `now`: "until 9 April" or "until 16 October, 04:00". What ends within the hour,
 * or in a campaign with no calendar, gives its time left: "9 rounds".
 */
export function makeEnd(endsAt: number, now: number, calendar: Calendar | null): string {
  const left = endsAt - now
  if (!calendar || left < HOUR) return makeDuration(left)
  if (dayOf(endsAt) === dayOf(now)) return `until ${timeOfDay(endsAt)}`
  return `until ${(left < 7 * DAY ? makeMoment : makeDate)(endsAt, calendar, now)}`
}
