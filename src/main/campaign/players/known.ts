import type { Band, KnownCharacter, KnownGauge } from '../../../shared/players'
import { EFFECTS, isTemporary, nameOf, type Insanity } from '../../../shared/rulesets/d20/insanity'
import { GAUGE_LEVELS } from '../../../shared/rulesets/gauges/fudge'
import type { Character, World } from '../../engine/world'
import { isSliding, maximumSanity, suffers } from '../../rulesets/d20/rules/thresholds'
import type { Mind } from '../../rulesets/d20/state'
import { kindOf, levelName, levelOf } from '../../rulesets/gauges/rules/gauge'
import type { Gauge } from '../../rulesets/gauges/state'
import type { Campaign } from '../campaign'
import { detailOf, isRevealed, publicName, visibilityOf, type Detail } from './visibility'

const LEVEL_BANDS: readonly Band[] = ['steady', 'uneasy', 'frayed', 'frayed', 'breaking', 'slipping']

/** What players may know of a character as they are in `world`: null if hidden, or not with the party. */
export function knownOf(
  campaign: Campaign,
  character: Character,
  world: World = campaign.world,
): KnownCharacter | null {
  const { id, presence, mind, gauges } = character
  if (presence !== 'present' || visibilityOf(campaign, id) === 'hidden') return null
  const name = publicName(campaign, character)
  const portrait = campaign.annotations.on('character', id).portrait ?? null
  const detail = detailOf(campaign, character)
  if (!detail) return { name, portrait, band: null, score: null, conditions: [], gauges: [] }
  return {
    name,
    portrait,
    band: mind && bandOf(mind),
    score: mind && detail === 'numbers' ? { sanity: mind.sanity, maximum: maximumSanity(mind.scores) } : null,
    conditions: conditionsOf(campaign, character),
    gauges: gauges.map((gauge) => knownGauge(gauge, world, detail)),
  }
}

/** Quarters of starting Sanity, which never moves, so a secret cut to the maximum shifts no boundary. */
export function bandOf(mind: Mind): Band {
  if (suffers(mind, 'permanent')) return 'lost'
  if (isSliding(mind)) return 'slipping'
  const quarters = (4 * mind.sanity) / Math.max(1, mind.starting)
  return quarters > 3 ? 'steady' : quarters > 2 ? 'uneasy' : quarters > 1 ? 'frayed' : 'breaking'
}

/** Anyone can see an episode. Any other form of insanity must be revealed. */
export function shows(campaign: Campaign, insanity: Insanity): boolean {
  return insanity.effect !== null && (isTemporary(insanity) || isRevealed(campaign, insanity))
}

function conditionsOf(campaign: Campaign, { mind, gauges }: Character): string[] {
  const insanities = (mind?.insanities ?? []).filter((insanity) => shows(campaign, insanity)).map(nameOf)
  const forms = gauges.flatMap(({ form }) =>
    form && isRevealed(campaign, form) ? EFFECTS[form.effect].name : [],
  )
  const calmed = mind && mind.calm !== null ? ['Calmed'] : []
  return [...new Set([...insanities, ...forms, ...calmed])]
}

export function knownGauge(gauge: Gauge, world: World, detail: Detail): KnownGauge {
  const kind = kindOf(world, gauge.kind)
  const level = levelOf(gauge)
  const penalty = world.rules.gaugePenalties ? (kind.levels[level - 1]?.penalty ?? 0) : 0
  return {
    name: kind.name,
    state: gauge.final ? kind.final : levelName(kind, level),
    band: gauge.final ? 'lost' : (LEVEL_BANDS[level] as Band),
    score: detail === 'numbers' ? { marks: gauge.marks, boxes: GAUGE_LEVELS * gauge.boxes, penalty } : null,
  }
}
