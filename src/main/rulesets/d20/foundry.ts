import { sum } from '../../../shared/collections'
import type { JsonFormat } from '../../exchange/importer'
import { asCell, dig, fieldsOf, itemsOf, keyword, rowOf } from '../../exchange/json'
import type { Row } from '../../exchange/row'

export const foundryActor: JsonFormat = {
  name: 'a Foundry VTT actor with d20 ability scores',
  systems: ['D35E', 'pf1'],
  fits: (actor) => Boolean(dig(fieldsOf(actor), 'abilities')),
  toRow: readActor,
}

function readActor(actor: unknown, place: string): Row {
  const fields = fieldsOf(actor)
  // `total` includes items and spells, so it is not the base.
  const wisdom = dig(fields, 'abilities', 'wis')
  const changes = racialChanges(actor)
  const row = rowOf(place, {
    Name: dig(actor, 'name'),
    Level: dig(fields, 'details', 'level', 'value') || classLevels(actor) || undefined,
    Wisdom: changes.reduce(applyChange, dig(wisdom, 'value')),
    'Wisdom drain': dig(wisdom, 'drain'),
    'Wisdom damage': dig(wisdom, 'damage'),
    'Heal ranks': healRanks(fields),
  })
  const formula = changes.find(({ amount }) => !Number.isInteger(amount))?.formula
  if (formula)
    row.fault('Wisdom', `The race changes Wisdom by “${formula}”, which only Foundry can work out.`)
  return row
}

interface Change {
  formula: string
  amount: number
  sets: boolean
}

/** A change is `[formula, target, subTarget, type]` in D35E, and an object in Pathfinder 1. */
function racialChanges(actor: unknown): Change[] {
  return itemsOf(actor, 'race')
    .flatMap((race) => dig(race, 'changes') ?? [])
    .filter((change) => ['2', 'target', 'subTarget'].some((key) => keyword(dig(change, key)) === 'wis'))
    .map((change) => {
      const formula = asCell(dig(change, 'formula') ?? dig(change, '0'))
      const sets = /^(?:set|=)$/.test(asCell(dig(change, 'operator')))
      return { formula, amount: Number(formula.replaceAll(' ', '')), sets }
    })
}

/** What is no number is left as it is, to be reported. */
function applyChange(score: unknown, { amount, sets }: Change): unknown {
  if (!Number(score) || !Number.isInteger(amount)) return score
  return sets ? amount : Number(score) + amount
}

/** Mythic tiers, templates and a companion's advancement are kept as classes, but are not levels. */
function classLevels(actor: unknown): number {
  const classes = itemsOf(actor, 'class').filter(
    (each) => !/^(?:mythic|template|minion)$/.test(keyword(dig(each, 'subType') ?? dig(each, 'classType'))),
  )
  return sum(classes, (each) => Number(asCell(dig(each, 'level') || dig(each, 'levels'))))
}

/** Unless it levels up step by step, D35E keeps the points spent, and a cross-class rank costs two. */
function healRanks(fields: unknown): unknown {
  const heal = dig(fields, 'skills', 'hea')
  const spent = dig(heal, 'points') ?? dig(heal, 'rank')
  const halved = dig(heal, 'cs') === false && dig(fields, 'details', 'levelUpProgression') === false
  return halved && Number(spent) ? Math.floor(Number(spent) / 2) : spent
}
