import { describe, expect, test } from 'vitest'
import type { HomePursuit } from '../../../src/shared/rulesets/bonds/commands'
import { HOUR } from '../../../src/shared/time'
import { ADA, team } from './team'

describe('exhaustion and sleep', () => {
  test('every roll against Sanity is against 20 less, until the next sleep', async () => {
    const game = await team()
    await game.play({ type: 'bonds/exhaust', who: game.ids, exhausted: true })
    expect((await game.check('0/5', 'unnatural', { check: 41 })).join()).toContain('fails (41 against 40)')
    expect(
      (await game.take('Repress: Spouse (10)', { 'bonds/repress': 3, 'bonds/resist': 36 })).join(),
    ).toContain('cannot hold it off (36 against 35)')
    const home = await game.play(
      { type: 'bonds/home', who: game.ids, pursuits: { [game.ada]: { pursuit: 'motivation', bond: 1 } } },
      { check: 36 },
    )
    expect(home.join()).toContain('fails (36 against 35)')

    await game.play({ type: 'bonds/sleep', who: game.ids, restless: game.ids }, { 'bonds/sleep': 36 })
    expect(game.agent()).toMatchObject({ exhausted: true, restless: true, willpower: 9, insanities: [] })
    await game.play(
      { type: 'bonds/sleep', who: game.ids, restless: game.ids },
      { 'bonds/sleep': 35, gain: 6 },
    )
    expect(game.agent()).toMatchObject({ exhausted: false, restless: false, willpower: 12 })
    expect(game.table.clock).toBe(16 * HOUR)
  })

  test('01 is critical even against nothing', async () => {
    const game = await team({ sanity: 15 })
    await game.play({ type: 'bonds/exhaust', who: game.ids, exhausted: true })
    await game.check('1d4/1d8', 'unnatural', { check: 1 })
    expect(game.agent().sanity).toBe(14)
  })
})

test('a motivation restores 1 Willpower, up to POW, and the card warns while it is low', async () => {
  const game = await team({ pow: 3, willpower: 0 })
  const warnings = []
  for (let times = 0; times < 4; times++) {
    warnings.push(game.table.cards[0].conditions[0]?.name)
    await game.play({ type: 'bonds/motivate', who: game.ids })
  }
  expect(warnings).toEqual(['Helpless', 'Near collapse', 'Near collapse', undefined])
  expect(game.agent().willpower).toBe(3)
})

test('a loss of 2 reminds the GM of a disorder, whose episode is started, repressed and ended by hand', async () => {
  const game = await team({ disorders: ['Paranoia'] })
  expect((await game.check('1', 'unnatural')).join()).not.toContain('episode')
  expect((await game.check('2', 'unnatural')).join()).toContain('may have an acute episode (paranoia)')
  await game.take('Roll against paranoia', { 'bonds/episode': 58 })
  expect(game.table.cards[0].conditions[0]).toMatchObject({
    name: 'Acute episode: Paranoia',
    revealed: false,
  })
  await game.take('Repress: Spouse (10)', { 'bonds/repress': 1, 'bonds/resist': 57 })
  const [{ id: disorder }, ...others] = game.agent().insanities
  expect(others).toEqual([])

  await game.play({ type: 'bonds/episode', who: game.ada, disorder })
  expect(await game.refusal({ type: 'bonds/episode', who: game.ada, disorder })).toMatchObject({
    code: 'in-episode',
  })
  await game.play({ type: 'bonds/end', who: game.ada, insanity: game.agent().insanities[1].id })
  expect(game.agent().insanities).toMatchObject([{ kind: 'disorder' }])
})

test('an episode takes the GM’s name for its disorder, and can be vetoed', async () => {
  const game = await team({ disorders: ['Paranoia'] })
  const [{ id: disorder, key }] = game.table.cards[0].conditions
  await game.ask('play.annotate', { about: 'wording', id: key, name: 'The $& informer' })
  await game.play({ type: 'bonds/episode', who: game.ada, disorder, roll: true }, { 'bonds/episode': 90 })
  expect(game.table.cards[0].conditions[0].name).toBe('Acute episode: The $& informer')
  expect(await game.veto()).toEqual([
    'Ada is overcome (90 against 60) and is spared an acute episode by the GM.',
  ])
})

test('the reminder, the offers and the export take the GM’s name for a disorder', async () => {
  const game = await team({ disorders: ['Paranoia'] })
  const [{ key }] = game.table.cards[0].conditions
  await game.ask('play.annotate', {
    about: 'wording',
    id: key,
    name: 'Vans, unmarked',
    words: 'Two of them.',
  })
  expect((await game.check('2', 'unnatural')).at(-1)).toMatch(
    /episode \(paranoia\)\. Paranoia: “Vans, unmarked”\.$/,
  )
  expect(game.offers().map(({ label }) => label)).toContain('Roll against “Vans, unmarked”')

  const text = await game.ask('exchange.partyCsv', {})
  const { rows } = await game.ask('exchange.readParty', { sources: [{ text }] })
  expect(rows[0].value?.bonds?.disorders).toEqual(['Vans, unmarked'])

  const pursuits = { [game.ada]: { pursuit: 'therapy', bond: 1 } } as const
  await game.play({ type: 'bonds/home', who: game.ids, pursuits }, { check: 1 })
  await game.take('Remission: Vans, unmarked')
  expect(game.agent().insanities).toEqual([])
})

test('a veto of a renewed temporary insanity leaves the first its own hour', async () => {
  const game = await team({ breakingPoint: 0 })
  await game.check('5', 'unnatural')
  await game.play({ type: 'advance', seconds: 600 })
  await game.check('5', 'unnatural')
  expect(game.agent().insanities).toMatchObject([{ endsAt: HOUR + 600 }])
  await game.veto()
  expect(game.agent()).toMatchObject({ sanity: 50, insanities: [{ endsAt: HOUR }] })
})

test('a correction above the maximum, or above POW, is refused', async () => {
  const game = await team({ unnatural: 10 })
  const correct = { type: 'bonds/scores', who: game.ada } as const
  expect(await game.refusal({ ...correct, sanity: 90 })).toMatchObject({ field: 'sanity' })
  expect(await game.refusal({ ...correct, willpower: 13 })).toMatchObject({ field: 'willpower' })
  expect(await game.refusal({ ...correct, sanity: 89, willpower: 12 })).toBeNull()
})

test('a planned horror is struck when its copy is played with a source', async () => {
  const game = await team()
  const horror = { type: 'bonds/check', loss: '1', cause: 'The cell' } as const
  const plan = { name: 'One', scenes: [{ name: '', horrors: [horror] }] }
  await game.ask('play.annotate', { about: 'plan', id: 'one', plan })
  const { id: entry } = await game.act({ ...horror, who: game.ids, source: 'helplessness' })
  await game.ask('forecast.met', { entry })
  expect(await game.ask('forecast.plans', {})).toMatchObject([
    { plan: { scenes: [{ horrors: [{ ran: entry }] }] } },
  ])
})

test('a check names the GM’s modifier', async () => {
  const game = await team()
  const command = { type: 'bonds/check', loss: '0/1', source: 'unnatural', modifier: -20 } as const
  expect(await game.play({ ...command, who: game.ids }, { check: 50 })).toContain(
    'Ada fails (50 against 40 at −20) and loses 1 (60 → 59).',
  )
})

test('retiring leaves no timer behind', async () => {
  const game = await team()
  await game.check('5', 'unnatural')
  await game.play({ type: 'presence', who: game.ids, presence: 'retired' })
  await game.play({ type: 'advance', seconds: 2 * HOUR })
  await game.play({ type: 'presence', who: game.ids, presence: 'present' })
  expect(game.agent().insanities).toEqual([])
})

describe('a home scene', () => {
  const home = (game: Awaited<ReturnType<typeof team>>, ...pursuits: HomePursuit[]) => ({
    type: 'bonds/home' as const,
    who: game.ids,
    pursuits: Object.fromEntries(game.ids.map((id, place) => [id, pursuits[place]])),
  })

  test('is one undo for the whole team, and a new bond is half CHA, rounded up', async () => {
    const game = await team({}, { cha: 11 })
    const before = game.table.cards
    await game.play(
      home(game, { pursuit: 'training', bond: 2 }, { pursuit: 'new-bond', bond: 1, name: 'Kim' }),
      { check: 55 },
    )
    expect(game.agent(0).bonds).toMatchObject([{ score: 10 }, { score: 2 }])
    expect(game.agent(1).bonds).toMatchObject([{ score: 10 }, { score: 3 }, { name: 'Kim', score: 6 }])
    await game.ask('play.undo', {})
    expect(game.table.cards).toEqual(before)
  })

  test('a disorder that it brings can be vetoed', async () => {
    const game = await team({ sanity: 49, breakingPoint: 48 })
    await game.play(home(game, { pursuit: 'case', bond: 1 }), {
      'bonds/effect': 1,
      'bonds/disorder/helplessness': 1,
    })
    await game.veto()
    expect(game.agent()).toMatchObject({ sanity: 47, breakingPoint: 35, insanities: [] })
  })

  test('100 always fails, and a bond that was not made costs nothing', async () => {
    const game = await team({ cha: 25 })
    await game.play(home(game, { pursuit: 'new-bond', bond: 1 }), { check: 100 })
    expect(game.agent().bonds).toMatchObject([{ score: 25 }, { score: 3 }])
  })

  test('the bond pays even at Sanity 0', async () => {
    const game = await team({ sanity: 2 })
    await game.play(home(game, { pursuit: 'case', bond: 1 }), { 'bonds/effect': 1 })
    expect(game.agent()).toMatchObject({
      permanent: true,
      bonds: [{ score: 9 }, {}],
      insanities: [{ kind: 'permanent' }],
    })
  })

  test('a critical in therapy offers a remission', async () => {
    const game = await team({ disorders: ['Rage', 'Fugue'] })
    await game.play(home(game, { pursuit: 'guarded-therapy', bond: 1 }), { check: 44 })
    await game.take('Remission: Fugue')
    expect(game.agent().insanities).toMatchObject([{ name: 'Rage' }])
  })

  test('is refused whole, beside the field at fault', async () => {
    const game = await team({}, { bonds: [] })
    expect(
      await game.refusal(home(game, { pursuit: 'training', bond: 1 }, { pursuit: 'responsibilities' })),
    ).toMatchObject({ field: `pursuits.${game.ids[1]}.pursuit` })
    expect(await game.refusal(home(game, { pursuit: 'training' }, { pursuit: 'training' }))).toMatchObject({
      field: `pursuits.${game.ada}.bond`,
    })
  })
})

test('bad input gets a reason beside its field, and changes nothing', async () => {
  const game = await team()
  const before = game.table
  const joining = (more: object) =>
    game.refusal({ type: 'join', party: [{ name: 'Cy', bonds: { ...ADA, ...more } }] })
  expect([
    await game.refusal({ type: 'bonds/check', who: game.ids, loss: '0/1d4' }),
    await game.refusal({ type: 'bonds/bonds', who: game.ada, bonds: [{ name: 'Kim', score: 11 }] }),
    await game.refusal({ type: 'bonds/scores', who: game.ada, willpower: 13 }),
    await joining({ bonds: [{ name: 'Kim', score: 11 }] }),
  ]).toMatchObject(
    ['source', 'bonds.0.score', 'willpower', 'party.0.bonds.bonds.0.score'].map((field) => ({ field })),
  )
  expect(game.table).toEqual(before)
})

test('a POW that is put right before play takes the other scores with it, and afterwards does not', async () => {
  const game = await team()
  await game.play({ type: 'bonds/scores', who: game.ada, pow: 14 })
  expect(game.agent()).toMatchObject({ sanity: 70, willpower: 14, breakingPoint: 56 })
  await game.check('1', 'unnatural')
  await game.play({ type: 'bonds/scores', who: game.ada, pow: 10, cha: 5 })
  expect(game.agent()).toMatchObject({
    sanity: 69,
    willpower: 10,
    breakingPoint: 56,
    bonds: [{ score: 5 }, { score: 3 }],
  })
})

test('Unnatural 99 is permanent insanity, and lowering it restores nothing', async () => {
  const game = await team()
  await game.check('5', 'unnatural')
  await game.play({ type: 'bonds/lore', who: game.ada, unnatural: 99 })
  await game.play({ type: 'bonds/lore', who: game.ada, unnatural: 0 })
  expect(game.agent()).toMatchObject({ sanity: 0, maximum: 99, insanities: [{ kind: 'permanent' }] })
})
