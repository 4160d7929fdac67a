import { z } from 'zod'
import { upsert } from '../../../../shared/collections'
import { id } from '../../../../shared/fields'
import { outsider } from '../../../../shared/rulesets/d20/commands'
import { CARE_DC } from '../../../../shared/rulesets/d20/healing'
import { SPELL_IDS, SPELLS } from '../../../../shared/rulesets/d20/spells'
import { makeDuration } from '../../../../shared/time'
import { keysOf, sameName, signed } from '../../../../shared/words'
import { phrase } from '../../../engine/events'
import { nameIn } from '../../../engine/world'
import { characterEvent, onMind, worldEvent } from '../state'

const int = z.int()
const WARDS = { calm: 'calm emotions', blank: 'mind blank' }
const ward = z.enum(keysOf(WARDS))

/** Care, therapy and spells. */
export const RECOVERY_EVENTS = {
  'outsider-met': worldEvent(
    { outsider },
    {
      apply: ({ outsiders }, { outsider }) => ({
        outsiders: [outsider, ...outsiders.filter(({ name }) => !sameName(name, outsider.name))],
      }),
      say: null,
    },
  ),
  'therapy-day': worldEvent({ healer: z.string(), hours: int }, { apply: null, say: null }),
  treated: characterEvent(
    { roll: int, bonus: int, outcome: z.enum(['gain', 'nothing', 'relapse']) },
    { apply: null, say: null, players: null },
  ),
  'cared-for': characterEvent(
    // `by` is the healer's id, if they are of the party.
    { healer: z.string(), by: id.optional(), bonus: int, passed: z.boolean(), roll: int.nullable() },
    {
      apply: null,
      say({ healer, by, bonus, passed, roll }, world) {
        const total = roll === null ? '' : ` (${signed(roll + bonus)} against DC ${CARE_DC})`
        return phrase(
          `${passed ? 'responds' : 'does not respond'} to ${by ? nameIn(world, by) : healer}${total}`,
          passed ? 'good' : 'bad',
          'recovery',
        )
      },
      players: null,
    },
  ),
  'spell-received': characterEvent(
    { spell: z.enum(SPELL_IDS), xp: int },
    {
      apply: null,
      say: ({ spell, xp }) =>
        phrase(
          `receives ${SPELLS[spell].name.toLowerCase()}${xp > 0 ? ` (${signed(xp)} XP)` : ''}`,
          'plain',
          'spells',
        ),
      players: null,
    },
  ),
  'ward-began': characterEvent(
    { ward, until: int },
    {
      apply: onMind((_, { ward, until }) => ({ [ward]: until })),
      say: ({ ward, until, at }) =>
        phrase(
          `is ${ward === 'calm' ? 'calmed' : 'shielded'} for ${makeDuration(until - at)}`,
          'good',
          'spells',
        ),
      players: { sign: ({ ward }) => (ward === 'calm' ? phrase('is calmed', 'good') : null) },
    },
  ),
  'ward-ended': characterEvent(
    { ward },
    {
      apply: onMind((_, { ward }) => (ward === 'calm' ? { calm: null } : { blank: null, held: 0 })),
      say: ({ ward }) => phrase(`is no longer under ${WARDS[ward]}`, 'plain', 'spells'),
      players: null,
    },
  ),
  atoned: characterEvent(
    { losses: z.array(id), points: int, quest: z.string().nullable() },
    {
      apply: onMind(({ atoned, quests }, { losses, points, quest: name }) => ({
        atoned: [...atoned, ...losses],
        quests:
          name === null
            ? quests
            : upsert(
                quests,
                (quest) => quest.name === name,
                (old) => ({ name, points: (old?.points ?? 0) + points }),
              ),
      })),
      say: ({ quest, points }) =>
        quest === null ? null : phrase(`will regain ${points} once the quest is done`, 'plain', 'spells'),
      players: null,
    },
  ),
  'quest-finished': characterEvent(
    { quest: z.string() },
    {
      apply: onMind(({ quests }, { quest }) => ({ quests: quests.filter(({ name }) => name !== quest) })),
      say: ({ quest }) => phrase(`finishes the quest “${quest}”`, 'good', 'spells'),
      players: null,
    },
  ),
}
