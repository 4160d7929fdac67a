import { calendar, dateAt, type Calendar, type CalendarDate } from './calendar'
import { parse } from './parse'
import { attempt, refuse } from './result'
import { DAY, dayOf } from './time'

/** A calendar as the GM types it. Its date and weekday are today's in the story. */
export interface CalendarForm {
  kind: Calendar['kind'] | 'none'
  today: Partial<CalendarDate>
  months: string
  weekdays: string
  weekday: number
  era: string
}

export function formOf(calendar: Calendar | null, clock: number): CalendarForm {
  const blank = { months: '', weekdays: '', weekday: 0, era: '' }
  if (!calendar) return { ...blank, kind: 'none', today: { month: 1 } }
  const { weekday, ...today } = dateAt(calendar, clock)
  if (calendar.kind === 'real') return { ...blank, kind: 'real', today }
  const { months, weekdays, era } = calendar
  return {
    kind: 'own',
    today,
    months: months.map(({ name, days }) => `${name} ${days}`).join('\n'),
    weekdays: weekdays.join(', '),
    weekday: (calendar.weekday + dayOf(clock) - 1) % (weekdays.length || 1),
    era,
  }
}

/** Throws a refusal whose field is `months`, `weekdays`, `era` or a part of `start`. */
export function calendarFrom(form: CalendarForm, clock: number): Calendar | null {
  const { kind, today: start, era } = form
  if (kind === 'none') return null
  const passed = dayOf(clock) - 1
  const weekdays = weekdaysIn(form.weekdays)
  const week = weekdays.length || 1
  const weekday = (((form.weekday - passed) % week) + week) % week
  const own = kind === 'own' && { months: monthsIn(form.months).map(measured), weekdays, weekday, era }
  const fromToday = parse(calendar, { kind, start, ...own })
  const { year, month, day } = dateAt(fromToday, -passed * DAY)
  return { ...fromToday, start: { year, month, day } }
}

/** Throws a refusal whose field is a part of `date`. */
export function dateFrom(given: Calendar, date: Partial<CalendarDate>): CalendarDate {
  const result = attempt(() => parse(calendar, { ...given, start: date }).start)
  if (result.ok) return result.value
  const { code, message, field } = result.refusal
  return refuse(code, message, field?.replace('start', 'date'))
}

function measured({ name, days }: { name: string; days: number }): { name: string; days: number } {
  if (Number.isNaN(days))
    refuse('no-days', `Give “${name}” its number of days, as in “${name} 30”.`, 'months')
  return { name, days }
}

/** A month to a line: "Hammer 30", "Hammer: 30 days", "Hammer (30)", or two cells of a sheet. */
export function monthsIn(text: string): { name: string; days: number }[] {
  const lines = text.split('\n').map((line) => line.trim())
  return lines.filter(Boolean).map((line) => {
    const length = /(?<![\d.])(\d+)(?: ?days?)?\)?[.,;]?$/i.exec(line.slice(-20))
    const name = length ? line.slice(0, -length[0].length) : line
    return {
      name: name
        .trim()
        .replace(/[,:;=(–—-]$/, '')
        .trim(),
      days: Number(length?.[1]),
    }
  })
}

export function weekdaysIn(text: string): string[] {
  return text.split(/[,;\t\n]/).flatMap((name) => name.trim() || [])
}
