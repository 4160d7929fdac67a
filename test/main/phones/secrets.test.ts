import { afterEach, expect, test, vi } from 'vitest'
import { entryView } from '../../../src/main/campaign/views/entry'
import type { DiceSource } from '../../../src/main/engine/dice'
import type * as Views from '../../../src/main/phones/views'
import { BarePhone } from '../../support/phones'
import { phoneTable } from './table'

type Leak = (room: Views.Room, held: string[]) => unknown
const planted = vi.hoisted(() => ({ leak: undefined as Leak | undefined }))
vi.mock('../../../src/main/phones/views', async (original) => {
  const views = await original<typeof Views>()
  const seatView: typeof views.seatView = (room, held) => ({
    ...views.seatView(room, held),
    leak: planted.leak?.(room, held),
  })
  return { ...views, seatView }
})
afterEach(() => void (planted.leak = undefined))

const dice: DiceSource = ({ name }) => ({ value: name === 'check' ? 99 : 1 })
const RANDOM_IDS =
  /[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[\da-f]{4}-[\da-f]{12}|(?<="token":")\w{32}|(?<="tag":")\w{4}/g

/**
 * An evening over real sockets, and all the bytes that one seat is sent: the guest's, for place 3.
 * With `secrets`, much else happens that is not for that seat.
 */
async function evening(place: number, secrets: boolean) {
  const party = ['Tobren', 'Mirela', 'Ysolde'].map((name) => ({ name, wisdom: secrets ? 17 : 16 }))
  const { app, ask, url, seat, close } = await phoneTable({
    dice,
    campaign: { rulesets: ['d20'], party: [...party, { name: 'Spy', wisdom: 18 }] },
  })
  const spy = app.ids[3]
  await ask('play.annotate', { about: 'campaign', visibility: 'words' })
  await ask('play.annotate', { about: 'character', id: spy, visibility: 'hidden' })
  const seats = [await seat(app.ids[0]), await seat(app.ids[1]), await seat(app.ids[2])]
  const [watched, spyPhone] = [seats[place] ?? (await BarePhone.connect(url)), await seat(spy)]
  const [own, other] = [app.ids[place % 3], app.ids[(place + 1) % 3]]
  const step = async (name: string) => (await watched.settled()).bytes.push(name)
  const check = (who: string[], cause: string) =>
    ask('play.act', { command: { type: 'check', who, loss: '0/1d2', cause } })

  if (secrets) {
    await check([spy], 'The mirror')
    await step('')
    await (await spyPhone.answer(99)).answer(2)
    for (const who of [own, other]) await app.act({ type: 'impose', who, kind: 'indefinite' })
    const [{ id }] = app.table.cards.find((card) => card.id === other)!.conditions
    await ask('play.annotate', { about: 'insanity', id, told: true })
    const whisper = await ask('players.whisper', { who: [other], text: 'Trust nobody', picture: null })
    seats[(place + 1) % 3].send({ type: 'read', whisper })
    await ask('play.annotate', { about: 'character', id: other, ownVisibility: 'numbers' })
  }
  await step('before the check')
  await check(secrets ? app.ids : app.ids.slice(0, 3), secrets ? 'The choir' : 'A ghoul')
  await step('asked')
  for (const phone of secrets ? [spyPhone, ...seats] : seats) {
    await (await phone.answer(phone === watched || !secrets ? 99 : 98)).answer(1)
    await step(phone === spyPhone ? '' : 'answered')
  }
  await ask('players.whisper', { who: secrets ? [own, spy] : [own], text: 'It blinks', picture: null })
  await step('whispered')
  await close()
  return watched.bytes.filter(Boolean).map((text) => text.replaceAll(RANDOM_IDS, 'random'))
}

test.each([0, 1, 2, 3])(
  'phone %i is sent the same bytes at the same moments, whatever the secrets',
  async (place) => {
    const bytes = await evening(place, true)
    expect(bytes).toEqual(await evening(place, false))
    expect(bytes.join().includes('It blinks')).toBe(place < 3)
  },
)

test.each<[string, Leak]>([
  ['a hint', ({ asks }, [held]) => asks.find(({ who }) => who === held)?.hint],
  ['that anyone is being asked', ({ asks }) => asks.length > 0],
  ['another’s whispers', ({ campaign }) => campaign.annotations.all('whisper').length],
  ['another’s secret', ({ campaign }) => campaign.annotations.all('insanity').length],
  ['the cause', ({ campaign }) => entryView(campaign, campaign.timeline.latest!).cause],
])('the evenings are told apart if a seat’s view leaks %s', async (_, leak) => {
  planted.leak = leak
  expect(await evening(0, true)).not.toEqual(await evening(0, false))
})
