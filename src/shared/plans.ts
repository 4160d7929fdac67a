import { inParty, isHere, type Member } from './party'
import { z } from 'zod'
import { id, required, text, who } from './fields'
import { threatWith, type HorrorCommand } from './horror'
import { LONGEST_LOSS } from './threat'

export const PLAN_LIMITS = { scenes: 300, horrors: 300, loss: LONGEST_LOSS, text: 5000 } as const

const plannedHorror = threatWith({
  /** The log entry that it was run as. The planner's odds are for the horrors still to come. */
  ran: z.int().optional(),
  /** Who meets it, if not the whole party. */
  targets: who.optional(),
})
export type PlannedHorror = z.output<typeof plannedHorror>

export function isMetBy({ targets }: Pick<PlannedHorror, 'targets'>, who: string): boolean {
  return targets?.includes(who) ?? true
}

/** Whether someone would meet it now: its targets do if they are here, and with none the party does. */
export function wouldMeet({ targets }: PlannedHorror, member: Member & { id: string }): boolean {
  return targets ? isHere(member) && targets.includes(member.id) : inParty(member)
}

/** The command that runs a planned horror. */
export function plannedCommand(
  horror: PlannedHorror,
  cast: readonly (Member & { id: string })[],
): HorrorCommand {
  const { ran, targets, ...threat } = horror
  return { ...threat, who: cast.filter((member) => wouldMeet(horror, member)).map(({ id }) => id) }
}

const tooMany = `A plan can have at most ${PLAN_LIMITS.horrors} horrors. Split it in two.`

const scene = z.object({
  name: text('The scene’s name').default(''),
  notes: text('A scene’s notes', PLAN_LIMITS.text).optional(),
  readAloud: text('The text to read aloud', PLAN_LIMITS.text).optional(),
  horrors: z.array(plannedHorror).max(PLAN_LIMITS.horrors, tooMany),
  /** The GM has turned to this scene. The mark moves with it, where a number would not. */
  current: z.literal(true).optional(),
})
export type Scene = z.output<typeof scene>

export function hasBegun(scene?: Scene): boolean {
  return !!scene?.horrors.some(({ ran }) => ran !== undefined)
}

export function isPlayedOut(scene: Scene): boolean {
  return hasBegun(scene) && scene.horrors.every(({ ran }) => ran !== undefined)
}

/** The horrors of one scene share an hour, and scenes are more than an hour apart. */
export const scenes = z
  .array(scene)
  .max(PLAN_LIMITS.scenes, `A plan can have at most ${PLAN_LIMITS.scenes} scenes. Split it in two.`)
  .refine((all) => all.flatMap(({ horrors }) => horrors).length <= PLAN_LIMITS.horrors, tooMany)

/** An adventure in preparation. */
export const plan = z.object({ name: required('The plan’s name'), scenes })
export type Plan = z.output<typeof plan>

export function sceneTitle({ scenes }: Plan, scene: number): string {
  return scenes[scene]?.name || `Scene ${scene + 1}`
}

/** Where a horror stands in a campaign's plans. */
export const slot = z.object({ plan: id, scene: z.int().min(0), place: z.int().min(0) })
export type Slot = z.output<typeof slot>
