import type { CharacterOdds, Forecast, SanityOdds } from '../../../shared/api/forecast'
import type { PlannedCheck, Scene } from '../../../shared/plans'
import { hasMind, type Minded, type World } from '../world'
import { anyOf } from './chances'
import { gaugeOdds } from './gauges'
import { sanityOdds } from './sanity'
import { softened, tollOf, type Toll } from './toll'

interface Peril {
  toll: Toll
  creature: PlannedCheck['creature']
}

/** The party's odds against some scenes. It pauses after each loss read and each character, to let play go on. */
export function* forecast(world: World, scenes: Pick<Scene, 'horrors'>[]): Generator<void, Forecast> {
  const perils = yield* perilsOf(scenes)
  const costsSanity = perils.some((scene) => scene.length > 0)
  const oppositions = scenes.flatMap(({ horrors }) => horrors.filter((horror) => horror.type === 'oppose'))

  const characters: CharacterOdds[] = []
  for (const character of world.party.filter(({ presence }) => presence === 'present')) {
    characters.push({
      who: character.id,
      sanity: costsSanity && hasMind(character) ? against(perils, character, world) : null,
      gauges: gaugeOdds(character, oppositions, world),
    })
    yield
  }
  const breaks = characters.flatMap(({ sanity }) => (sanity && !sanity.already ? sanity.breaks : []))
  return { characters, anyBreaks: breaks.length > 0 ? anyOf(breaks) : null }
}

function* perilsOf(scenes: Pick<Scene, 'horrors'>[]): Generator<void, Peril[][]> {
  const tolls = new Map<string, Toll>()
  const perils: Peril[][] = []
  for (const { horrors } of scenes) {
    const scene: Peril[] = []
    for (const { loss, creature } of horrors.filter((horror) => horror.type === 'check')) {
      const toll = tolls.get(loss) ?? tollOf(loss)
      tolls.set(loss, toll)
      scene.push({ toll, creature })
      yield
    }
    perils.push(scene)
  }
  return perils
}

function against(perils: Peril[][], character: Minded, world: World): SanityOdds {
  const { rules } = world
  const scenes = perils.map((scene) =>
    scene.map(({ toll, creature }) =>
      creature === undefined ? toll : softened(toll, creature, character, rules),
    ),
  )
  const habituation = rules.habituation && perils.flat().some(({ creature }) => creature !== undefined)
  return { ...sanityOdds(character, scenes, world), habituation }
}
