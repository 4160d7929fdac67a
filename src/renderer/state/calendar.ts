import { makeDate, makeMoment } from '../../shared/calendar'
import { table } from './table.svelte'

/** A game time under the open campaign's calendar. */
export const momentOf = (clock: number): string => makeMoment(clock, table().calendar)
/** Leaves out this year. */
export const briefMomentOf = (clock: number): string => makeMoment(clock, table().calendar, table().clock)
export const dateOf = (clock: number): string => makeDate(clock, table().calendar)
