import {
  MARKS,
  type History,
  type Mark,
  type Plot,
  type Point,
  type Range,
  type Series,
} from '../../../shared/charts'
import { keysOf } from '../../../shared/words'
import { requireCharacter, type Character } from '../../engine/world'
import type { Campaign } from '../campaign'
import type { Entry } from '../timeline'
import { measuresOf, scaleOf, type Scale } from './scales'
import { spaceOut, thin } from './thinning'

const RECENT_ENTRIES = 120
const PIXELS_A_STRETCH = 8
const PIXELS_A_SESSION = 40

/** A line being traced, with what the entry in hand has done to it. */
interface Pen {
  series: Series
  low: number
  marks: Mark[] | undefined
}

export function historyOf(
  campaign: Campaign,
  asked: { who: string[]; gauge: string | null; range: Range; width: number },
): History {
  const { world, timeline } = campaign
  const characters = asked.who.map((id) => requireCharacter(world, id))
  const measures = measuresOf(campaign, asked.who)
  const measure = measures.find(({ gauge }) => gauge === asked.gauge) ?? measures[0]
  if (!measure) return { measures, shown: null }

  const first = {
    recent: -RECENT_ENTRIES,
    session: timeline.countBefore(({ world: then }) => then.session.number >= world.session.number),
    all: 0,
  }
  const entries = timeline.entries.slice(first[asked.range])
  const plot = plotOf(entries, characters, scaleOf(world, measure.gauge), asked.width)
  return { measures, shown: { gauge: measure.gauge, plot } }
}

/** The course of a measure over a run of entries, thinned to `width` pixels. */
export function plotOf(
  entries: readonly Entry[],
  characters: readonly Character[],
  scale: Scale,
  width: number,
): Plot {
  const party = entries.at(-1)?.world.party ?? []
  const pens = new Map<string, Pen>()
  for (const { id: who, name } of characters) {
    const series = { who, name, look: party.findIndex(({ id }) => id === who), points: [], maximum: [] }
    pens.set(who, { series, low: Infinity, marks: undefined })
  }
  const all = [...pens.values()]
  const sessions: Plot['sessions'] = []
  let steps = 0

  for (const { series } of all) begin(series, entries[0]?.before.party[series.look], scale, 0)
  for (const entry of entries) {
    for (const event of entry.record.events) {
      if (event.type === 'session-began') sessions.push({ x: steps, number: event.number })
      if (!('who' in event)) continue
      const pen = pens.get(event.who)
      if (!pen) continue
      pen.low = Math.min(pen.low, scale.passing(event) ?? Infinity)
      const mark = scale.mark(event)
      if (mark) (pen.marks ??= []).push(mark)
    }
    let moved = false
    for (const pen of all) moved = follow(pen, entry, scale, steps) || moved
    if (moved) steps++
  }

  steps = Math.max(1, steps)
  const finish = (points: Point[]): Point[] => thin(hold(points, steps), (steps / width) * PIXELS_A_STRETCH)
  const series = all
    .map(({ series }) => ({ ...series, points: finish(series.points), maximum: finish(series.maximum) }))
    .filter(({ points }) => points.length > 0)
  return {
    name: scale.name,
    description: series.map((line) => describe(line, scale)).join(' '),
    steps,
    sessions: spaceOut(sessions, (steps / width) * PIXELS_A_SESSION),
    bands: scale.bands,
    series,
  }
}

function begin(series: Series, character: Character | undefined, scale: Scale, x: number): void {
  const [y, maximum] = character ? [scale.read(character), scale.maximum(character)] : []
  if (y !== undefined) series.points.push({ x, y })
  if (maximum !== undefined) series.maximum.push({ x, y: maximum })
}

/** Draws on from step `x` if the entry moved the line, and tells whether it did. */
function follow(pen: Pen, { id: entry, before, world }: Entry, scale: Scale, x: number): boolean {
  const { series, low, marks } = pen
  const { points, maximum, look } = series
  const character = world.party[look]
  if (!character || character === before.party[look]) return false
  pen.low = Infinity
  pen.marks = undefined
  if (points.length === 0) begin(series, character, scale, x)
  const last = points.at(-1)
  const y = scale.read(character) ?? scale.lacking
  if (!last || y === undefined) return false

  const most = scale.maximum(character)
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

export function describe({ name, points }: Series, { say, bands }: Scale): string {
  const values = points.map(({ y }) => y)
  const worst = values.reduce((a, b) => (bands.length > 0 ? Math.max(a, b) : Math.min(a, b)))
  const marks = points.flatMap((point) => point.marks ?? [])
  const marked = keysOf(MARKS).filter((mark) => marks.includes(mark))
  const course = `from ${say(values[0] ?? 0)} to ${say(values.at(-1) ?? 0)}, at worst ${say(worst)}`
  return `${name}: ${[course, ...marked.map((mark) => MARKS[mark].toLowerCase())].join('; ')}.`
}
