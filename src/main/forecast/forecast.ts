import type { CharacterOdds, Forecast, SanityOdds } from '../../shared/api/forecast'
import type { Scene } from '../../shared/plans'
import type { World } from '../engine/world'
import { Hour } from '../rulesets/d20/forecast/hour'
import { sanityOdds } from '../rulesets/d20/forecast/sanity'
import { hasMind, type Minded } from '../rulesets/d20/state'
import { gaugeOdds } from '../rulesets/gauges/forecast'
import { anyOf } from './chances'
import { lossOddsOf, softened, type LossOdds } from './loss-odds'

/** A scene's losses, and the creature behind each, if there is one. */
interface Peril {
  hour: Hour
  creatures: (string | undefined)[]
}

/** The party's odds against some scenes. It pauses after every small step, to let play go on. */
export function* forecast(world: World, scenes: Pick<Scene, 'horrors'>[]): Generator<void, Forecast> {
  const perils = yield* perilsOf(scenes)
  const costsSanity = perils.some(({ hour }) => hour.tolls.length > 0)
  const oppositions = scenes.flatMap(({ horrors }) => horrors.filter((horror) => horror.type === 'oppose'))

  const characters: CharacterOdds[] = []
  for (const character of world.party.filter(({ presence }) => presence === 'present')) {
    characters.push({
      who: character.id,
      sanity: costsSanity && hasMind(character) ? yield* against(perils, character, world) : null,
      gauges: gaugeOdds(character, oppositions, world),
    })
    yield
  }
  const breaks = characters.flatMap(({ sanity }) => (sanity && canBreak(sanity) ? sanity.breaks : []))
  return { characters, anyBreaks: breaks.length > 0 ? anyOf(breaks) : null }
}

/** The indefinitely insane can still fall to 0. */
function canBreak({ already }: SanityOdds): boolean {
  return already === null || already === 'indefinite'
}

function* perilsOf(scenes: Pick<Scene, 'horrors'>[]): Generator<void, Peril[]> {
  const read = new Map<string, LossOdds>()
  const perils: Peril[] = []
  for (const { horrors } of scenes) {
    const checks = horrors.filter((horror) => horror.type === 'check')
    const tolls: LossOdds[] = []
    for (const { loss } of checks) {
      const toll = read.get(loss) ?? lossOddsOf(loss)
      read.set(loss, toll)
      tolls.push(toll)
      yield
    }
    perils.push({ hour: new Hour(tolls), creatures: checks.map(({ creature }) => creature) })
  }
  return perils
}

function* against(perils: Peril[], character: Minded, world: World): Generator<void, SanityOdds> {
  const { rules } = world
  const scenes = perils.map(({ hour, creatures }) => {
    const tolls = hour.tolls.map((toll, place) => {
      const creature = creatures[place]
      return creature === undefined ? toll : softened(toll, creature, character, rules)
    })
    return tolls.every((toll, place) => toll === hour.tolls[place]) ? hour : new Hour(tolls)
  })
  const habituation = rules.habituation && perils.some(({ creatures }) => creatures.some(Boolean))
  return { ...(yield* sanityOdds(character, scenes, world)), habituation }
}
