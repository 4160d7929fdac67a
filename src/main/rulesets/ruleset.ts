import type { OpenCampaign } from '../handlers/rulesets'
import type { HorrorInput } from '../../shared/horror'
import type { RulesetId } from '../../shared/rulesets'
import type { Card } from '../../shared/views'
import type { BarRules } from '../bar/phrase'
import type { Measure } from '../campaign/measures/measure'
import type { Sample } from '../campaign/script'
import type { Corrections } from '../campaign/stale'
import type { Papers } from '../campaign/summary/papers'
import type { Views } from '../campaign/views/views'
import type { GameEvent } from '../engine/events'
import type { Rules } from '../engine/rules'
import type { CharacterIn, World } from '../engine/world'
import type { HorrorImporter, PartyImporter } from '../exchange/importer'
import type { Forecaster } from '../forecast/forecaster'

/** All that main knows of a ruleset. `W` and `C` are the world and a card as it sees them, with its own fields. */
export interface Ruleset<W extends World = World, C extends Card = Card> {
  id: RulesetId
  rules: Rules<W, never>
  /** Whether any of its state is on this character. */
  covers(character: CharacterIn<W>): boolean
  /** The numbers that it keeps for a character. Charts, papers and the players draw on them. */
  measures(character: CharacterIn<W>, world: W): Measure<W>[]
  /** The commands that can take a measure away, whose past is still charted. */
  removesMeasures?: readonly string[]
  /** Today's name for something of its own that an event concerns, so that a search outlasts a renaming. */
  namedIn?(event: GameEvent, world: W): string | undefined
  views: Views<W>
  /** Answers the requests that its shared side declares. */
  handlers?(open: OpenCampaign<W>): object
  /** Left out, none of its corrections leaves a result stale. */
  corrections?: Corrections<W>
  bar: BarRules<W>
  /** The horrors with which a new library begins. */
  starters: HorrorInput[]
  papers: Papers<W, C>
  partyImporter: PartyImporter<CharacterIn<W>>
  horrorImporter: HorrorImporter
  forecaster: Forecaster<W>
  /** A campaign to look around in. */
  sample?: Sample
}
