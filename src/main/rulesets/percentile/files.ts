import { sum } from '../../../shared/collections'
import type { JsonFormat } from '../../exchange/importer'
import { asCell, dig, fieldsOf, keyword, oneLine, rowOf } from '../../exchange/json'
import type { Row } from '../../exchange/row'

const MYTHOS_SKILL = 'cthulhu mythos'

const listOf = (value: unknown): unknown[] => [value ?? []].flat()
const numberOf = (value: unknown): number => Number(asCell(value))
const yes = (value: unknown): string => (value === true ? 'yes' : '')

export const foundryInvestigator: JsonFormat = {
  name: 'a Foundry VTT investigator (CoC7)',
  systems: ['CoC7'],
  fits: (actor) => Boolean(dig(fieldsOf(actor), 'characteristics', 'pow')),
  toRow: readActor,
}

function readActor(actor: unknown, place: string): Row {
  const at = (...path: string[]): unknown => dig(fieldsOf(actor), ...path)
  const statuses = (kind: string): string =>
    listOf(dig(actor, 'items'))
      .filter((item) => dig(item, 'type') === 'status' && dig(fieldsOf(item), 'type', kind))
      .map((item) => oneLine(dig(item, 'name')))
      .join('\n')
  const row = rowOf(place, {
    Name: dig(actor, 'name'),
    Player: at('infos', 'playername'),
    POW: at('characteristics', 'pow', 'value'),
    INT: at('characteristics', 'int', 'value'),
    Sanity: at('attribs', 'san', 'value'),
    Luck: at('attribs', 'lck', 'value'),
    Mythos: mythosOf(actor),
    'Lost today': at('attribs', 'san', 'dailyLoss'),
    'Indefinitely insane': yes(at('conditions', 'indefInsane', 'value')),
    Hardened: yes(at('flags', 'mythosHardened')),
    'Mythos insanity': yes(at('flags', 'mythosInsanityExperienced')),
    'Used to': listOf(at('sanityLossEvents'))
      .filter((event) => asCell(dig(event, 'type')) && numberOf(dig(event, 'totalLoss')) > 0)
      .map((event) => `${oneLine(dig(event, 'type'))} ${numberOf(dig(event, 'totalLoss'))}`)
      .join('\n'),
    Phobias: statuses('phobia'),
    Manias: statuses('mania'),
  })
  if (at('conditions', 'tempoInsane', 'value') === true || at('conditions', 'tempoInsane') === true)
    row.remark('The bout that is under way in Foundry is left out.', 'Bout')
  return row
}

/** Newer files keep the base among the adjustments. Older ones may have a value that overrides them. */
function mythosOf(actor: unknown): unknown {
  const skills = listOf(dig(actor, 'items')).filter((item) => dig(item, 'type') === 'skill')
  const skill = fieldsOf(
    skills.find((item) => dig(item, 'flags', 'CoC7', 'cocidFlag', 'id') === 'i.skill.cthulhu-mythos') ??
      skills.find((item) => keyword(dig(item, 'name')) === MYTHOS_SKILL),
  )
  if (!skill) return undefined
  const adjustments = dig(skill, 'adjustments') ?? {}
  const total = sum(Object.values(adjustments), (each) => numberOf(each) || 0)
  if (dig(adjustments, 'base') !== undefined) return total
  return asCell(dig(skill, 'value')) || (numberOf(dig(skill, 'base')) || 0) + total
}

export const foundryCreature: JsonFormat = {
  name: 'a Foundry VTT creature with a Sanity loss (CoC7)',
  systems: ['CoC7'],
  fits: (actor) => Boolean(dig(fieldsOf(actor), 'special', 'sanLoss')),
  toRow(actor, place) {
    const side = (key: string): string => asCell(dig(fieldsOf(actor), 'special', 'sanLoss', key))
    const [passed, failed] = [side('checkPassed'), side('checkFailled')]
    return rowOf(place, {
      Name: dig(actor, 'name'),
      Kind: 'creature',
      Loss: failed && `${passed || 0}/${failed}`,
    })
  },
}

export const dholesHouse: JsonFormat = {
  name: 'a Dhole’s House investigator',
  systems: [],
  fits: (json) => Boolean(dig(json, 'Investigator', 'Characteristics')),
  toRow(json, place) {
    const at = (...path: string[]): unknown => dig(json, 'Investigator', ...path)
    const mythos = listOf(at('Skills', 'Skill')).find((skill) => keyword(dig(skill, 'name')) === MYTHOS_SKILL)
    const row = rowOf(place, {
      Name: at('PersonalDetails', 'Name'),
      ...Object.fromEntries(
        ['POW', 'INT', 'Sanity', 'Luck'].map((score) => [score, at('Characteristics', score)]),
      ),
      Mythos: dig(mythos, 'value'),
    })
    row.portrait = asCell(at('PersonalDetails', 'Portrait')) || undefined
    return row
  },
}
