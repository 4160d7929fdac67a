import { afterAll, beforeAll, expect, test } from 'vitest'
import { EFFECTS } from '../../src/shared/roll-tables'
import { startApp, type TestApp } from '../support/service'

let app: TestApp
beforeAll(async () => {
  const party = Array.from({ length: 8 }, (_, n) => ({
    name: `P${n}`,
    wisdom: 10,
    sanity: 40,
    healRanks: n < 2 ? 5 : 0,
  }))
  app = await startApp({ campaign: { rulesets: ['d20', 'gauges'], party } })
  await app.act({ type: 'impose', who: app.ids[1], kind: 'indefinite' })
})
afterAll(() => app.close())

async function refusalOf(name: unknown, input: unknown) {
  const before = app.table
  const result = await app.service.call('gm', name, input)
  expect(app.table).toBe(before)
  return result.ok ? null : result.refusal
}

const [a, b, c] = ['0c0', '0c1', '0c2']
const group = (healer: string, patients: string[]) => ({
  type: 'downtime',
  days: 1,
  groups: [{ healer, patients }],
})

test.each<[object, RegExp, string]>([
  [{ type: 'check', who: [a], loss: '1/' }, /side is missing/, 'loss'],
  [{ type: 'check', who: ['nobody'], loss: '1' }, /No character .* “nobody”/, 'who'],
  [{ type: 'check', who: [a, a], loss: '1' }, /named twice/, 'command.who'],
  [{ type: 'check', who: [], loss: '1' }, /at least one/, 'command.who'],
  [{ type: 'join', party: [{ name: ' ', wisdom: 10 }] }, /name cannot be empty/, 'command.party.0.name'],
  [
    { type: 'join', party: [{ name: 'X', wisdom: 1.5 }] },
    /Wisdom must be a whole number from 1 to 100/,
    'command.party.0.wisdom',
  ],
  [
    { type: 'join', party: [{ name: 'X', wisdom: 10, sanity: 51 }] },
    /from −9 to 50, not 51/,
    'party.0.sanity',
  ],
  [{ type: 'join', party: Array(193).fill({ name: 'X' }) }, /at most 200/, 'party.192'],
  [{ type: 'advance', seconds: -1 }, /forwards/, 'command.seconds'],
  [{ type: 'downtime', days: -3, groups: [] }, /from 1 to 3660/, 'command.days'],
  [{ type: 'downtime', days: 3661, groups: [] }, /ten years/, 'command.days'],
  [
    group(
      a,
      [1, 2, 3, 4, 5, 6, 7].map((n) => `0c${n}`),
    ),
    /at most 6 patients/,
    'command.groups.0.patients',
  ],
  [group(b, [a]), /P1 is insane/, 'groups.0.healer'],
  [group(c, [a]), /0 of the 5 Heal ranks/, 'groups.0.healer'],
  [{ type: 'cast', spell: 'restoration', who: [a] }, /needs a caster level/, 'casterLevel'],
  [{ type: 'cast', spell: 'heal', who: [a, b] }, /only one target/, 'who'],
  [{ type: 'cast', spell: 'atonement', who: [a], losses: ['0:1'] }, /no such loss/, 'losses'],
  [{ type: 'house-rules', rules: { daysPerMonth: 0 } }, /positive number/, 'command.rules.daysPerMonth'],
  [
    { type: 'house-rules', rules: { veiled: Object.keys(EFFECTS) } },
    /at least one result/,
    'command.rules.veiled',
  ],
  [{ type: 'gauge', who: [a], kind: 'soul', traits: ['Grit'] }, /no trait called Grit/, 'traits'],
  [{ type: 'gauge', who: [a], kind: 'soul', fixed: 0 }, /from 1 to 60/, 'command.fixed'],
  [{ type: 'mark', who: [a], kind: 'soul', boxes: 1e6 }, /from −1,000 to 1,000/, 'command.boxes'],
  [
    { type: 'presence', who: [a], presence: 'benched', standIn: { name: 'X', wisdom: null } },
    /Wisdom must be/,
    'command.standIn.wisdom',
  ],
  [{ type: 'explode' }, /malformed at “command.type”/, 'command.type'],
])('%j is refused with its cause', async (command, message, field) => {
  expect(await refusalOf('play.act', { command })).toMatchObject({
    message: expect.stringMatching(message),
    field,
  })
})

test.each([
  ['play.act', null, 'bad-input'],
  ['constructor', {}, 'unknown-request'],
  [42, {}, 'unknown-request'],
  ['play.annotate', { about: 'character', id: 'nobody', notes: '' }, 'unknown-id'],
  ['play.annotate', { about: 'insanity', id: '99', revealed: true }, 'unknown-id'],
  ['play.report', { entry: 0 }, 'not-downtime'],
  ['play.scars', { who: 'nobody' }, 'unknown-character'],
])('the request %s with %j is refused', async (name, input, code) => {
  expect(await refusalOf(name, input)).toMatchObject({ code })
})

test('the players’ window can ask nothing', async () => {
  expect(await app.service.call('players', 'play.log', {})).toMatchObject({ refusal: { code: 'forbidden' } })
})
