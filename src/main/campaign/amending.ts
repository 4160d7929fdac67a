import type { Amendment, Ruling } from '../../shared/amendments'
import type { Command } from '../../shared/commands'
import { seconds } from '../../shared/fields'
import { parse } from '../../shared/parse'
import { attempt, refuse } from '../../shared/result'
import { ROLL_TABLES, tablesFrom } from '../../shared/roll-tables'
import { CHOICE, type ChoiceOption, type ChoiceView, type KnownRoll } from '../../shared/rolls'
import { Roller } from '../engine/roller'
import { seededDice } from '../engine/dice'
import type { GameEvent } from '../engine/events'
import { requireEffect } from '../engine/rolling'
import { requireCharacter } from '../engine/world'
import { rehearse, type Action } from './acting'
import type { Campaign } from './campaign'
import { RULEBOOK } from './rulebook'
import type { Entry } from './timeline'
import { conditionsOn } from './wording'

/** The latest entry, if the dice or a loss had a part in it. One with too many dice to show is undone instead. */
export function amendable({ timeline }: Campaign): Entry | undefined {
  const entry = timeline.undoable
  if (!entry) return undefined
  const { command, rolls, events, rulings } = entry.record
  const { dice, threat } = RULEBOOK.command(command)
  const lost = (event: GameEvent): boolean => typeof RULEBOOK.event(event).loss?.(event) === 'number'
  return dice === 'table' && (threat || rolls.length > 0 || rulings || events.some(lost)) ? entry : undefined
}

/** The latest action, to be run again with one change. */
export function amended(campaign: Campaign, id: number, amendment: Amendment): Action {
  const amends = amendable(campaign)
  if (amends?.id !== id) {
    refuse(
      'not-latest',
      'Only the latest result can be changed. Undo back to this one, or enter a correction.',
      'entry',
    )
  }
  const { command, rolls, rulings = {} } = amends.record
  const action: Action = { command, rolls, rulings, amends, confirmed: amendment.change !== 'time' }

  const rule = (who: string, change: (ruling: Ruling) => Ruling): Action => {
    requireCharacter(amends.world, who)
    return { ...action, rulings: { ...rulings, [who]: change(rulings[who] ?? {}) } }
  }

  switch (amendment.change) {
    case 'roll': {
      const { index, value } = amendment
      const { who, name, dice } =
        rolls[index] ?? refuse('unknown-roll', 'The latest result has no such roll.', 'index')
      const unset = ({ loss, ...rest }: Ruling): Ruling => (loss === 'half' ? { loss, ...rest } : rest)
      return {
        ...(name === 'loss' ? rule(who, unset) : action),
        rolls: (rolls as KnownRoll[]).with(index, { who, name, dice, value, by: 'gm' }),
      }
    }
    case 'loss':
      return rule(amendment.who, ({ loss, ...rest }) =>
        amendment.loss === null ? rest : { ...rest, loss: amendment.loss },
      )
    case 'veto':
      return rule(amendment.who, (ruling) => {
        const others = (ruling.vetoed ?? []).filter((insanity) => insanity !== amendment.insanity)
        return { ...ruling, vetoed: amendment.vetoed ? [...others, amendment.insanity] : others }
      })
    case 'effect': {
      const { who, table, effect } = amendment
      if (effect) requireEffect(amends.before, table, effect)
      const { tables } = amends.before
      const stale = Object.keys(ROLL_TABLES).flatMap((name) =>
        tablesFrom(name, tables).includes(table) ? tablesFrom(name, tables) : [],
      )
      const choose = ({ chosen: { [table]: former, ...others } = {}, ...rest }: Ruling): Ruling => ({
        ...rest,
        chosen: effect ? { ...others, [table]: effect } : others,
      })
      return {
        ...rule(who, choose),
        rolls: rolls.filter((roll) => roll.who !== who || !stale.includes(roll.name)),
      }
    }
    case 'time': {
      if (!RULEBOOK.command(command).threat) refuse('not-a-check', 'Time can be added only before a check.')
      const after = parse(seconds, (('after' in command && command.after) || 0) + amendment.seconds)
      return { ...action, command: { ...command, after } as Command }
    }
  }
}

/** A choice in the latest result, which a `roll` amendment makes or takes back. */
export function choicesIn(campaign: Campaign, amends: Entry): ChoiceView[] {
  const { command, rolls, rulings } = amends.record
  if (!rolls.some(({ dice }) => dice === CHOICE)) return []
  // The options are not stored, so the action is rehearsed to learn them.
  const roller = new Roller(seededDice(0), rolls)
  attempt(() => rehearse(campaign, { command, rulings, amends }, roller, amends.at))
  const renamed = (who: string, option: ChoiceOption): ChoiceOption => {
    if (!option.condition) return option
    const running = conditionsOn(campaign, requireCharacter(amends.before, who), amends.before)
    return { ...option, label: running.find(({ id }) => id === option.condition)?.name ?? option.label }
  }
  return [...roller.choices].map(([index, { who, kind, hint, options = [] }]) => ({
    index,
    who,
    label: kind.label,
    hint,
    options: options.map((option) => renamed(who, option)),
    value: Number(roller.rolls[index]?.value),
  }))
}
