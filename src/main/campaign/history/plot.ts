import {
  MARKS,
  type ChartMark,
  type History,
  type Plot,
  type Point,
  type Range,
  type Series,
} from '../../../shared/charts'
import { keysOf } from '../../../shared/words'
import { isCharacterEvent } from '../../engine/events'
import { requireCharacter, type Character } from '../../engine/world'
import { measuresOf, RULESETS } from '../../rulesets'
import type { Campaign } from '../campaign'
import type { Measure } from '../measures/measure'
import type { Entry } from '../timeline'
import { spaceOut, thin } from './thinning'

const RECENT_ENTRIES = 120
const PIXELS_A_STRETCH = 8
const PIXELS_A_SESSION = 40

/** A line being traced, with what the entry in hand has done to it. */
interface Pen {
  series: Series
  measure: Measure
  /** Its character's, in the party. */
  place: number
  low: number
  marks: ChartMark[] | undefined
}

export function historyOf(
  campaign: Campaign,
  asked: { who: string[]; measure: string | null; range: Range; width: number },
): History {
  const { world, timeline } = campaign
  const characters = asked.who.map((id) => requireCharacter(world, id))
  const all = measuresEver(campaign, asked.who)
  const measures = all.map(({ id, name }) => ({ id, name }))
  const measure = all.find(({ id }) => id === asked.measure) ?? all[0]
  if (!measure) return { measures, shown: null }

  const first = {
    recent: -RECENT_ENTRIES,
    session: timeline.countBefore(({ world: then }) => then.session.number >= world.session.number),
    all: 0,
  }
  const entries = timeline.entries.slice(first[asked.range])
  const apart = characters.length === 1
  const plot = plotOf(entries, characters, measure, asked.width, apart)
  const other = all.find(({ id }) => id === measure.beside)
  const beside = other && plotOf(entries, characters, other, asked.width / 2, apart)
  return { measures, shown: { measure: measure.id, plot, ...(beside && { beside }) } }
}

/** With those that have since been taken away. */
function measuresEver({ world, timeline }: Campaign, who: string[]): Measure[] {
  const removals = RULESETS.flatMap(({ removesMeasures = [] }) => removesMeasures)
  const worlds = [
    world,
    ...removals.flatMap((type) => timeline.byCommand.of(type)).map(({ before }) => before),
  ]
  return measuresOf(
    worlds.flatMap(({ party }) => party.filter(({ id }) => who.includes(id))),
    world,
  )
}

/** The course of a measure over a run of entries, thinned to `width` pixels. `apart` draws a sum as its parts. */
export function plotOf(
  entries: readonly Entry[],
  characters: readonly Character[],
  measure: Measure,
  width: number,
  apart = false,
): Plot {
  const party = entries.at(-1)?.world.party ?? []
  const all = characters.flatMap((character) => {
    const { id: who, name } = character
    const place = party.findIndex(({ id }) => id === who)
    const parts = apart ? measure.parts?.(character) : undefined
    return (parts ?? [{ name }]).map((part, look): Pen => {
      const series = { who, name: part.name, look: parts ? look : place, points: [], maximum: [] }
      return { series, measure: { ...measure, ...part }, place, low: Infinity, marks: undefined }
    })
  })
  const pens = new Map(all.map((pen) => [pen.series.who, pen]))
  const sessions: Plot['sessions'] = []
  let steps = 0

  for (const pen of all) begin(pen, entries[0]?.before.party[pen.place], 0)
  for (const entry of entries) {
    for (const event of entry.record.events) {
      if (event.type === 'session-began') sessions.push({ x: steps, number: entry.world.session.number })
      if (!isCharacterEvent(event)) continue
      const pen = pens.get(event.who)
      if (!pen) continue
      pen.low = Math.min(pen.low, measure.passing?.(event) ?? Infinity)
      const mark = measure.mark?.(event)
      if (mark) (pen.marks ??= []).push(mark)
    }
    let moved = false
    for (const pen of all) moved = follow(pen, entry, steps) || moved
    if (moved) steps++
  }

  steps = Math.max(1, steps)
  const finish = (points: Point[]): Point[] => thin(hold(points, steps), (steps / width) * PIXELS_A_STRETCH)
  const series = all
    .map(({ series }) => ({ ...series, points: finish(series.points), maximum: finish(series.maximum) }))
    .filter(({ points }) => points.length > 0)
  return {
    name: measure.name,
    description: series.map((line) => describe(line, measure)).join(' '),
    steps,
    sessions: spaceOut(sessions, (steps / width) * PIXELS_A_SESSION),
    bands: measure.bands,
    series,
  }
}

function begin({ series, measure }: Pen, character: Character | undefined, x: number): void {
  const [y, maximum] = character ? [measure.read(character), measure.maximum(character)] : []
  if (y !== undefined) series.points.push({ x, y })
  if (maximum !== undefined) series.maximum.push({ x, y: maximum })
}

/** Draws on from step `x` if the entry moved the line, and tells whether it did. */
function follow(pen: Pen, { id: entry, before, world }: Entry, x: number): boolean {
  const { series, measure, place, low, marks } = pen
  const { points, maximum } = series
  const character = world.party[place]
  if (!character || character === before.party[place]) return false
  pen.low = Infinity
  pen.marks = undefined
  if (points.length === 0) begin(pen, character, x)
  const last = points.at(-1)
  const y = measure.read(character) ?? measure.lacking
  if (!last || y === undefined) return false

  const most = measure.maximum(character)
  const dips = low < Math.min(y, last.y)
  const resized = most !== undefined && most !== maximum.at(-1)?.y
  if (y === last.y && !dips && !marks && !resized) return false

  hold(points, x)
  if (dips) points.push({ x: x + 0.5, y: low, entry })
  points.push(marks ? { x: x + 1, y, entry, marks } : { x: x + 1, y, entry })
  if (resized) hold(maximum, x).push({ x: x + 1, y: most })
  return true
}

/** Runs a line on, level, as far as `x`. */
function hold(points: Point[], x: number): Point[] {
  const last = points.at(-1)
  if (last && last.x < x) points.push({ x, y: last.y })
  return points
}

export function describe({ name, points }: Series, { say, bands }: Measure): string {
  const values = points.map(({ y }) => y)
  const worst = values.reduce((a, b) => (bands.length > 0 ? Math.max(a, b) : Math.min(a, b)))
  const marks = points.flatMap((point) => point.marks ?? [])
  const marked = keysOf(MARKS).filter((mark) => marks.includes(mark))
  const course = `from ${say(values[0] ?? 0)} to ${say(values.at(-1) ?? 0)}, at worst ${say(worst)}`
  return `${name}: ${[course, ...marked.map((mark) => MARKS[mark].toLowerCase())].join('; ')}.`
}
