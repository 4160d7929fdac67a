import { z } from 'zod'
import { groupBy } from './collections'
import { id } from './fields'
import { SHARED_RULESETS, type RulesetId } from './rulesets'
import { hasLevels } from './spell-levels'
import type { HorrorRules, KindName } from './threat'
import { keysOf } from './words'

export const MOST_HORRORS = 20_000

type Listed = (typeof SHARED_RULESETS)[number]['horrors']
type Rulesets = readonly { id: RulesetId }[]

/** The command that runs a horror, lacking only who meets it. */
export type Threat = z.output<Listed['threat']>
export type ThreatInput = z.input<Listed['threat']>
export type HorrorCommand = ThreatInput & { who: string[] }

export type HorrorDraft = z.output<Listed['horror']>
export type HorrorInput = z.input<Listed['horror']>
export type Horror = HorrorDraft & { id: string }
export type HorrorKind = HorrorDraft['kind']

const RULES: HorrorRules[] = SHARED_RULESETS.map(({ horrors }) => horrors)
const THREATS = RULES.map(({ threat }) => threat)

/** Rulesets that extend the same horror pool their fields. */
const HORRORS = [...groupBy(RULES, ({ horror }) => horror.shape.kind).values()].map((alike) =>
  z.object(Object.assign({}, ...alike.map(({ horror }) => horror.shape))),
)

function oneOf<T>(key: string, options: z.ZodObject[], more: z.ZodRawShape = {}): z.ZodType<T, T> {
  const extended = options.map((option) => option.extend(more)) as [z.ZodObject]
  return z.discriminatedUnion(key, extended) as z.ZodType as z.ZodType<T, T>
}

export const horrorDraft: z.ZodType<HorrorDraft, HorrorInput> = oneOf<HorrorDraft>('kind', HORRORS)
export const horror = oneOf<Horror>('kind', HORRORS, { id })

/** Any ruleset's threat, with `more` fields. */
export function threatWith<More extends z.ZodRawShape>(
  more: More,
): z.ZodType<Threat & z.output<z.ZodObject<More>>, ThreatInput & z.input<z.ZodObject<More>>> {
  return oneOf<never>('type', THREATS, more)
}
const threat = oneOf<Threat>('type', THREATS)

export const KIND_NAMES: Record<HorrorKind, KindName> = Object.assign({}, ...RULES.map(({ kinds }) => kinds))
export const HORROR_KINDS = keysOf(KIND_NAMES)

/** The kinds of horror that any of these rulesets can run. */
export function horrorKinds(rulesets: Rulesets): HorrorKind[] {
  return HORROR_KINDS.filter((kind) => rulesOf(rulesets).some(({ kinds }) => kind in kinds))
}

/** What happens when `who` meet a horror, by the first of a campaign's rulesets that can run it. */
export function horrorCommand(
  horror: Horror,
  who: string[],
  rulesets: Rulesets,
  game: object,
): HorrorCommand {
  return { ...threatInput(horror, rulesets, game), who }
}

export function threatOf(horror: Horror, rulesets: Rulesets, game: object): Threat {
  return threat.parse(threatInput(horror, rulesets, game))
}

/** Whether a command runs a horror. */
export function isThreat<Command extends { type: string }>(
  command: Command,
): command is Command & ThreatInput {
  return THREATS.some(({ shape }) => shape.type.value === command.type)
}

/** The ruleset whose command a threat is. */
export function rulesetOfThreat({ type }: Pick<Threat, 'type'>): RulesetId {
  return sharedRulesetOf(type).id
}

/** A few words, without the name: "1d4, no check". */
export function describeThreat(threat: ThreatInput, game: object): string {
  return rulesFor(threat).describe(threat, game)
}

export function describeHorror(horror: HorrorDraft): string {
  return describeThreat(threatInput(horror, [], {}), {}) + (hasLevels(horror) ? ', for each level' : '')
}

export function briefOf(horror: HorrorDraft): string {
  return rulesOfKind(horror.kind, []).brief(horror)
}

/** The same for every copy of one horror, whether it is in the library, a plan or the log. */
export function likeness(threat: ThreatInput): string {
  return [threat.cause?.toLowerCase(), ...rulesFor(threat).likeness(threat)].join()
}

function threatInput(horror: HorrorDraft, rulesets: Rulesets, game: object): ThreatInput {
  return rulesOfKind(horror.kind, rulesets).threatOf(horror, game) as ThreatInput
}

function rulesOf(rulesets: Rulesets): HorrorRules[] {
  return SHARED_RULESETS.filter(({ id }) => rulesets.some((each) => each.id === id)).map(
    ({ horrors }) => horrors,
  )
}

function rulesOfKind(kind: HorrorKind, preferred: Rulesets): HorrorRules {
  return orThrow(
    [...rulesOf(preferred), ...RULES].find(({ kinds }) => kind in kinds),
    kind,
  )
}

function rulesFor({ type }: ThreatInput): HorrorRules {
  return sharedRulesetOf(type).horrors
}

function sharedRulesetOf(type: Threat['type']): (typeof SHARED_RULESETS)[number] {
  return orThrow(
    SHARED_RULESETS.find(({ horrors }) => horrors.threat.shape.type.value === type),
    type,
  )
}

function orThrow<T>(found: T | undefined, name: string): T {
  if (!found) throw new Error(`No ruleset knows “${name}”.`)
  return found
}
