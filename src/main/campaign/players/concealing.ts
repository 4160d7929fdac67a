import { VISIBILITIES, type Annotation, type Visibility } from '../../../shared/annotations'
import { attempt } from '../../../shared/result'
import { findCharacter } from '../../engine/world'
import type { Campaign } from '../campaign'
import { dormantUntil } from '../dormancy'
import { knownOf } from './known'
import { visibilityOf } from './visibility'

/** Makes a restored campaign keep secret all that the `present` one did, which is null if it could not be read. */
export function keepSecrets(restored: Campaign, present: Campaign | null, at: number): void {
  const write = (annotation: Annotation): void => restored.annotate(annotation, at)
  if (present) {
    lowerLevels(restored, present, write)
    lowerOwnLevels(restored, present, write)
    takeDown(restored, present, write)
    // One is refused if what it reveals has been undone.
    for (const annotation of [
      ...revealsTakenBack(restored, present),
      ...tellingsTakenBack(restored, present),
      ...stillDormant(restored, present),
    ])
      attempt(() => write(annotation))
  }
  // A name, a face or a place in the party goes back with the story, so the GM must look before the players do.
  const seen = present ? facesShown(present) : []
  if (facesShown(restored).some((one) => !seen.includes(one))) write({ about: 'campaign', curtain: true })
}

const showsMore = (one: Visibility, other: Visibility): boolean =>
  VISIBILITIES.indexOf(one) > VISIBILITIES.indexOf(other)

function lowerLevels(restored: Campaign, present: Campaign, write: (annotation: Annotation) => void): void {
  const { visibility } = present.annotations.campaign
  if (showsMore(restored.annotations.campaign.visibility, visibility))
    write({ about: 'campaign', visibility })
  for (const { id } of restored.world.party.filter(({ id }) => findCharacter(present.world, id))) {
    const level = visibilityOf(present, id)
    if (showsMore(visibilityOf(restored, id), level)) write({ about: 'character', id, visibility: level })
  }
}

function lowerOwnLevels(
  restored: Campaign,
  present: Campaign,
  write: (annotation: Annotation) => void,
): void {
  for (const { id } of restored.world.party.filter(({ id }) => findCharacter(present.world, id))) {
    const level = visibilityOf(present, id, id)
    if (showsMore(visibilityOf(restored, id, id), level))
      write({ about: 'character', id, ownVisibility: level })
  }
}

/** Whispers that have been taken back stay so, and an old notice does not return to the display. */
function takeDown(
  { annotations }: Campaign,
  present: Campaign,
  write: (annotation: Annotation) => void,
): void {
  for (const { id, takenBack } of annotations.all('whisper'))
    if (!takenBack && present.annotations.on('whisper', id).takenBack)
      write({ about: 'whisper', id, takenBack: true })
  const [old, now] = [annotations.campaign.notice, present.annotations.campaign.notice]
  if (old && JSON.stringify(old) !== JSON.stringify(now)) write({ about: 'campaign', notice: null })
}

function tellingsTakenBack({ annotations }: Campaign, present: Campaign): Annotation[] {
  return [...annotations.all('insanity'), ...annotations.all('scar')]
    .filter(({ about, id, told }) => told && present.annotations.on(about, id).told === false)
    .map(({ about, id }) => ({ about, id, told: false }))
}

function revealsTakenBack({ annotations }: Campaign, present: Campaign): Annotation[] {
  return (['entry', 'insanity', 'scar', 'wording'] as const)
    .flatMap((subject) => annotations.all(subject))
    .filter(({ about, id, revealed }) => revealed && present.annotations.on(about, id).revealed === false)
    .map(({ about, id }) => ({ about, id, revealed: false }) as Annotation)
}

function stillDormant(restored: Campaign, present: Campaign): Annotation[] {
  return present.annotations.all('insanity').flatMap(({ about, id }) => {
    const showsAt = dormantUntil(present, { id })
    return showsAt !== null && dormantUntil(restored, { id }) === null ? { about, id, showsAt } : []
  })
}

function facesShown(campaign: Campaign): string[] {
  return campaign.world.party.flatMap((character) => {
    const known = knownOf(campaign, character)
    return known ? JSON.stringify([known.name, known.portrait]) : []
  })
}
