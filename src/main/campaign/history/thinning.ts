import type { Plot, Point } from '../../../shared/charts'

/** Of the points in each stretch of `span` steps, keeps the first, least, greatest and last, and all that are marked. */
export function thin(points: Point[], span: number): Point[] {
  if (span <= 1) return points
  const kept: Point[] = []
  for (let start = 0, end = 0; start < points.length; start = end) {
    const first = points[start] as Point
    const limit = (Math.floor(first.x / span) + 1) * span
    let [least, greatest] = [first, first]
    for (
      let point: Point | undefined = first;
      point && (point.x < limit || end === start);
      point = points[++end]
    ) {
      if (point.y < least.y) least = point
      if (point.y > greatest.y) greatest = point
    }
    for (let place = start; place < end; place++) {
      const point = points[place] as Point
      if (place === start || place === end - 1 || point === least || point === greatest || point.marks)
        kept.push(point)
    }
  }
  return kept
}

/** Keeps the latest session and those that stand at least `span` steps before the next one kept. */
export function spaceOut(sessions: Plot['sessions'], span: number): Plot['sessions'] {
  const kept: Plot['sessions'] = []
  for (const session of sessions.toReversed())
    if ((kept.at(-1)?.x ?? Infinity) - session.x >= span) kept.push(session)
  return kept.reverse()
}
