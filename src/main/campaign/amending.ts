import type { Amendment, Ruling } from '../../shared/amendments'
import { seconds } from '../../shared/commands'
import { parse } from '../../shared/parse'
import { refuse } from '../../shared/result'
import type { KnownRoll } from '../../shared/rolls'
import { requireEffect } from '../rulesets/d20/rules/imposing'
import { requireCharacter } from '../engine/world'
import type { Action } from './acting'
import type { Campaign } from './campaign'
import type { Entry } from './timeline'

/** The latest entry, if the dice or a loss had a part in it. Downtime is undone and run again instead. */
export function amendable({ timeline }: Campaign): Entry | undefined {
  const entry = timeline.undoable
  if (!entry || entry.record.command.type === 'downtime') return undefined
  const { command, rolls, events, rulings } = entry.record
  const landed = events.some((event) => event.type === 'sanity-changed' && event.by === 'held')
  return command.type === 'check' || rolls.length > 0 || landed || rulings ? entry : undefined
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
      if (effect) requireEffect(table, effect)
      const stale = table === 'disorder' ? [table] : ['shortEffect', 'longEffect']
      const choose = ({ chosen: { [table]: former, ...others } = {}, ...rest }: Ruling): Ruling => ({
        ...rest,
        chosen: effect ? { ...others, [table]: effect } : others,
      })
      return {
        ...rule(who, choose),
        rolls: rolls.filter((roll) => roll.who !== who || !stale.includes(roll.name)),
      }
    }
    case 'time':
      if (command.type !== 'check' && command.type !== 'oppose')
        refuse('not-a-check', 'Time can be added only before a check.')
      return {
        ...action,
        command: { ...command, after: parse(seconds, (command.after ?? 0) + amendment.seconds) },
      }
  }
}
