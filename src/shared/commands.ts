import { z } from 'zod'
import { column } from './collections'
import { does, id, notes, required, seconds, text, who } from './fields'
import { houseRules } from './house-rules'
import { LIMITS } from './limits'
import { tableDraft } from './own-tables'
import { PRESENCES } from './party'
import { merged, SHARED_RULESETS } from './rulesets'
import type { SheetField } from './rulesets/ruleset'

const FIELDS = {
  name: { schema: required('The name'), label: 'name' },
  player: { schema: text('The player'), label: 'player' },
  companion: {
    schema: z.boolean(),
    label: 'place in the party',
    say: (companion: unknown) => (companion ? 'is now a companion' : 'now counts as one of the party'),
  },
  ...merged('sheet'),
}

/** The parts of a character that can be edited without setting off a rule. */
export const sheet = z.object(column(FIELDS, 'schema'))
export type Sheet = z.output<typeof sheet>

export const SHEET_FIELDS: Record<keyof Sheet, SheetField> = FIELDS

export const newCharacter = sheet.partial().extend({
  name: sheet.shape.name,
  notes: notes.optional(),
  /** Hidden from the players until the GM shows them. */
  unseen: z.boolean().optional(),
  ...merged('scores'),
})
export type NewCharacter = z.output<typeof newCharacter>

export const party = z
  .array(newCharacter)
  .max(LIMITS.characters, `A campaign holds at most ${LIMITS.characters} characters.`)

export const CORE_COMMANDS = [
  does('join', { party: party.min(1, 'Add at least one character.') }),
  does('edit', { who: id, changes: sheet.partial() }),
  /** A benched character may have a stand-in: someone already in the campaign, or someone new. */
  does('presence', { who, presence: z.enum(PRESENCES), standIn: z.union([id, newCharacter]).optional() }),
  /** `back` and `away` are those who rejoin the party as it begins, and those who miss it. */
  does('start-session', { after: seconds.default(0), back: who.optional(), away: who.optional() }),
  does('end-session', {}),
  does('house-rules', { rules: houseRules.partial() }),
  /** Null goes back to the ruleset's table. */
  does('set-table', { table: id, draft: tableDraft.nullable() }),

  does('advance', { seconds }),
] as const

type RulesetCommand = (typeof SHARED_RULESETS)[number]['commands'][number]

/** Everything that the GM can do to the game. Each is one record and one undo. */
export const command = z.discriminatedUnion('type', [
  ...CORE_COMMANDS,
  ...SHARED_RULESETS.flatMap(({ commands }): readonly RulesetCommand[] => commands),
])

/** A command as a window writes it. */
export type CommandInput = z.input<typeof command>
export type Command = z.output<typeof command>
export type CommandType = Command['type']
export type CommandOf<Type extends CommandType> = Extract<Command, { type: Type }>

/** The horror, or whatever else the GM gave as the reason. It is a secret until revealed. */
export function causeOf(command: Command): string {
  return ('cause' in command && command.cause) || ('creature' in command && command.creature) || ''
}

/** Whom a command is for. */
export function subjectsOf(command: Command): string[] {
  return 'who' in command ? [command.who].flat() : []
}
