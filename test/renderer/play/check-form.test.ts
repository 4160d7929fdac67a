import { expect, test } from 'vitest'
import {
  BLANK,
  creatureOf,
  holding,
  threatIn,
  withCause,
  withText,
} from '../../../src/renderer/play/check-form'

const bearers = holding({
  type: 'check',
  loss: '1/1d6',
  cause: 'Bearers',
  creature: 'Ghoul',
  lingering: true,
})

test('a horror that was played is held whole, until its loss or its name changes', () => {
  expect(threatIn(bearers, '1/1d6')).toMatchObject({ cause: 'Bearers', creature: 'Ghoul', lingering: true })
  expect(withText(bearers, '0/1')).toEqual({ ...BLANK, text: '0/1' })
  expect(withCause(bearers, 'A corpse')).toEqual({ ...BLANK, text: '1/1d6', cause: 'A corpse' })
})

test('a new horror can be typed in any order', () => {
  const form = withText(withCause({ ...BLANK, isCreature: true }, 'Ghast '), '1/1d8')
  expect(creatureOf(form)).toBe('Ghast')
})

test('each pasted stat block brings its own name', () => {
  const ghoul = withText(bearers, 'Ghoul\nMedium undead\nSanity loss 1/1d6')
  expect(creatureOf(ghoul)).toBe('Ghoul')
  expect(creatureOf(withText(ghoul, 'Ooze\nLarge ooze\nSanity loss 1/1d8'))).toBe('Ooze')
})

test('a stat block with no d20 type is a creature too', () => {
  const form = withText(BLANK, 'Deep lurker\nSTR 70 CON 50\nSanity Loss: 0/1d6')
  expect(form).toMatchObject({ cause: 'Deep lurker', isCreature: true })
})

test('a name typed beside the loss is the cause, unless the GM has given one', () => {
  const line = 'Ghoul pack 0/1d6'
  const typed = [...line].reduce((form, _, end) => withText(form, line.slice(0, end + 1)), {
    ...BLANK,
    isCreature: true,
  })
  expect(threatIn(typed, '0/1d6')).toEqual({ loss: '0/1d6', cause: 'Ghoul pack', creature: 'Ghoul pack' })
  expect(withText(typed, '1/1d8').cause).toBe('')
  expect(withText(withCause(BLANK, 'Ghast'), line).cause).toBe('Ghast')
})
