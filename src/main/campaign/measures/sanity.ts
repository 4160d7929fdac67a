import { BAND_NAMES, BANDS, type Band, type PublicPhrase } from '../../../shared/players'
import { signed } from '../../../shared/words'
import type { CharacterIn, World } from '../../engine/world'
import type { Change, Measure } from './measure'

interface SanityScore<W extends World> extends Pick<
  Measure<W>,
  'id' | 'read' | 'maximum' | 'passing' | 'mark'
> {
  band(character: CharacterIn<W>): Band
  /** What players hear was regained, or below 0 lost. */
  moved(change: Change<W>): number
}

const FALLS_TO: Record<Exclude<Band, 'steady'>, PublicPhrase> = {
  uneasy: { text: 'grows uneasy', tone: 'bad' },
  frayed: { text: 'begins to fray', tone: 'bad' },
  breaking: { text: 'is close to breaking', tone: 'bad' },
  slipping: { text: 'is slipping away', tone: 'grave' },
  lost: { text: 'is lost to madness', tone: 'grave' },
}

/** The measure for any ruleset that keeps a Sanity score. */
export function sanityMeasure<W extends World>({ band, moved, ...score }: SanityScore<W>): Measure<W> {
  return {
    ...score,
    name: 'Sanity',
    bands: [],
    say: signed,
    players: {
      standing: (character) => ({
        label: null,
        band: band(character),
        state: BAND_NAMES[band(character)],
        figures: { value: score.read(character) ?? 0, maximum: score.maximum(character) ?? 0 },
      }),
      inNumbers(change) {
        const points = moved(change)
        if (points < 0) return [{ text: `loses ${-points}`, tone: 'bad' }]
        return points > 0 ? [{ text: `regains ${points}`, tone: 'good' }] : []
      },
      inWords({ before, after }, quiet) {
        if (score.read(before) === undefined) return []
        return bandChange(band(before), band(after)).filter(({ tone }) => quiet || tone !== 'bad')
      },
    },
  }
}

/** Quarters of starting Sanity, which never moves, so a secret cut to the maximum shifts no boundary. */
export function sanityBand(sanity: number, starting: number): Band {
  const quarters = (4 * sanity) / Math.max(1, starting)
  return quarters > 3 ? 'steady' : quarters > 2 ? 'uneasy' : quarters > 1 ? 'frayed' : 'breaking'
}

function bandChange(from: Band, to: Band): PublicPhrase[] {
  if (from === to) return []
  if (to === 'steady') return [{ text: 'is steady again', tone: 'good' }]
  if (BANDS.indexOf(to) > BANDS.indexOf(from)) return [FALLS_TO[to]]
  const rescued = from === 'slipping' || from === 'lost'
  return [{ text: rescued ? 'is pulled back from the brink' : 'is on the mend', tone: 'good' }]
}
