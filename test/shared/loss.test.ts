import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { findLosses, LOSS_LIMITS, makeLoss, parseLoss, sideRange } from '../../src/shared/loss'
import { attempt } from '../../src/shared/result'

function read(text: string) {
  const result = attempt(() => makeLoss(parseLoss(text)))
  return result.ok ? result.value : result.refusal.code
}

describe('reading a loss', () => {
  test.each([
    ['0/D4', '0/1d4'],
    [' 1 / 1 d 4 - 1 ', '1/1d4-1'],
    ['d10/d%', '1d10/1d100'],
    ['3', '3'],
    ['0', '0'],
    ['lose 3 points', '3'],
    ['0/1d4−1', '0/1d4-1'],
    ['0/1d4—1', '0/1d4-1'],
    ['0/1d4 – 1', '0/1d4-1'],
    ['SAN loss: 0/1d4 – 1 to see it.', '0/1d4-1'],
    ['100d1000', '100d1000'],
    ['0/1,000', '0/1000'],
    ['1\n/\n1d4\n+\n1', '1/1d4+1'],
    ['1/1d6 – (see below)', '1/1d6'],
    ['1/(1d6+1)', '1/1d6+1'],
    ['1/1d6²', '1/1d6'],
    ['1/1d\u200b10', '1/1d10'],
    ['Stabilitätsverlust: 1/1W6 für den Anblick', '1/1d6'],
    ['ein 1W6-Wurf', '1d6'],
    ['Utrata Poczytalności: 0/K8 w 3 rundy', '0/1d8'],
    ['Потеря рассудка — 1/1Д6 за встречу', '1/1d6'],
    ['0/1к6', '0/1d6'],
    ['正気度喪失：１／１Ｄ６ポイント', '1/1d6'],
    ['SANチェック（0/1d3）', '0/1d3'],
    ['SANc1/1d4ー1', '1/1d4-1'],
    ["Perte de SAN : 1/1D6 d'un coup", '1/1d6'],
    ['Sanity check 1/1d6', '1/1d6'],
    ['Ward 6, Week 2, Window3: 0/1d4', '0/1d4'],
    ['CR 7, Sanity 1/1d8', '1/1d8'],
    ['CR 1/2, Sanity 0/1d4', '0/1d4'],
    ['1/1d6 3', '1/1d6'],
    ['1/1d6 (+1 if alone, pp. 12-13)', '1/1d6'],
    ['Wail 3/day, 1/1d6', '1/1d6'],
    ['Room 12 – 0/1d4', '0/1d4'],
    ['Ghoul – 0/1d6 – to see it feed', '0/1d6'],
    ['Ghoul—0/1d6—once', '0/1d6'],
    ['Ghoul -- 0/1d6', '0/1d6'],
    ['- 1/1d6\n- 2 claws', '1/1d6'],
    ['1/1d6, or 1/D6 again', '1/1d6'],
    ['**Sanity Loss:** *1*/**1d6**', '1/1d6'],
    ['<p>Bite 1d8</p><p><b>SAN&nbsp;loss</b> 1&#47;1d4&minus;1<sup>2</sup></p>', '1/1d4-1'],
    ['<td>7</td><td>d6/d10</td>', '1d6/1d10'],
    ['1/[[/r 1d6]]', '1/1d6'],
    ['[[/roll 1d4 # pass]]{1d4}/[[2d6]]', '1d4/2d6'],
    ['@UUID[Actor.a1d6]{Ghoul} costs [0/1d6](https://example.org/1/2)', '0/1d6'],
    ['Bite 50% (25/10), 1d8+1d4\r\nSanity Loss: 1/1D10\r\nSpells: 1d3', '1/1d10'],
    ['Its touch brings 1d4 Sanity loss.\nSAN loss: 1/\n1d8', '1/1d8'],
    ['Bite 1d8\n## Sanity Loss\n\n0/1d6\nSpells 1d3', '0/1d6'],
    ['1d4, no check', '1d4'],
    ['Readers lose 1d6 Sanity without a Sanity check.', '1d6'],
    ['Lose 2; no roll or save is allowed', '2'],
    ['roll 1d6', '1d6'],
    ['hp 9\nSanity: 1/2', '1/2'],
    ['hp 9\nSanity drain: 2', '2'],
    ['Make a Sanity check (1/1d6) or flee', '1/1d6'],
    ['takes 2d6 fire damage and loses 1d4 Sanity', '1d4'],
    ['1d6 Sanity damage', '1d6'],
    ['Brain damage: 1/1d6', '1/1d6'],
    ['Hit Dice: 1/2d8 (2 hp)\nSeeing it costs 0/1d4', '0/1d4'],
    ['HD 8d12\nSlam 1d8\nFort save +2\nIts touch costs 2 Sanity, within 30 feet.', '2'],
    ['| Bite | 1d8 |\n| SAN Loss | 2 |', '2'],
  ])('%j is %s', (text, loss) => expect(read(text)).toBe(loss))

  test.each([
    ['', 'no-loss'],
    ['the 3rd horror', 'no-loss'],
    ['Bite 1d8\nSanity Loss: none', 'no-loss'],
    ['Sanity Loss:\nSpells: 1d3', 'no-loss'],
    ['Hit Dice: 1/2d8', 'no-loss'],
    ['Hit Dice\n1/2d8\nInitiative', 'no-loss'],
    ['hp 9\nAttack 1d6/1d6\nSpace/Reach: 0/0 ft.\nSanity 40', 'no-loss'],
    ['hp 9\nIt preys on sanity, and its bite deals 1d6+2 plus poison.', 'no-loss'],
    ['hp 114 (12d8+60)', 'no-loss'],
    ['2d6 points of fire damage', 'no-loss'],
    ['Damage: 1d8/19-20', 'no-loss'],
    ['Ghoul; HD 2d12; AC 14', 'no-loss'],
    ['Large undead\nHit Dice: 8d12\nIt gnaws at the sanity of 3 victims for 1d4 rounds.', 'no-loss'],
    ['Large undead\nAttack: Slam +8 melee (1d8+4 plus sanity drain)', 'no-loss'],
    ['1/', 'missing-side'],
    ['/1d6', 'missing-side'],
    ['1/-1', 'missing-side'],
    ['1//1d6', 'missing-side'],
    ['1/about 1d6', 'missing-side'],
    ['1/1d', 'missing-faces'],
    ['1/1dF', 'missing-faces'],
    ['1/1d6+', 'missing-term'],
    ['1/1d6-', 'missing-term'],
    ['1/1d6 + level', 'missing-term'],
    ['1d6+-1', 'missing-term'],
    ['-3', 'missing-term'],
    ['(1d6+1)-1', 'arithmetic'],
    ['1/1d6*2', 'arithmetic'],
    ['1/1d6 x 10', 'arithmetic'],
    ['1\\1d6', 'arithmetic'],
    ['1/1d1O', 'garbled'],
    ['ld4/1d10', 'garbled'],
    ['0/1.5', 'fraction'],
    ['1/2/3', 'second-slash'],
    ['1/1d6/', 'second-slash'],
    ['0/0d6', 'no-dice'],
    ['0/1d0', 'no-faces'],
    ['60d6+41d4', 'too-many-dice'],
    ['1d1001', 'too-many-faces'],
    ['0/1001', 'constant-too-large'],
    ['0/2,000', 'constant-too-large'],
  ])('%j is refused: %s', (text, code) => expect(read(text)).toBe(code))

  test.each([
    ['0/1d4 alone, 1/1d8 in a pack', ['0/1d4', '1/1d8']],
    ['0/1d4,1/1d8', ['0/1d4', '1/1d8']],
    ['0/1d4 – 1/1d8', ['0/1d4', '1/1d8']],
    ['1/1d6 – 3 ghouls', ['1/1d6', '1/1d6-3']],
    ['1/1d6—3 ghouls', ['1/1d6', '1/1d6-3']],
    ['1/1d6 – 50% of the time', ['1/1d6', '1/1d6-50']],
    ['Room 12 - 1d4/1d10', ['1d4/1d10', '12-1d4/1d10']],
    ['traci 0/1 w 3 rundy', ['0/1', '0/1d3']],
    ['must make a Sanity check or lose 2d6', ['0/2d6']],
    ['The 3 guards make a DC 15 Will save or lose 2 Sanity', ['0/2']],
    ['1d6, Will negates', ['0/1d6']],
    ['Pass: 1, otherwise 1d6', ['1/1d6']],
    ['If the roll fails lose 1d8, otherwise 1.', ['1/1d8']],
    ['Проверка: 1 при успехе, 1д6 при провале', ['1/1d6']],
    ['SAN roll 1d6', ['0/1d6']],
    ['Sanity loss: 1d6 on a failure', ['0/1d6']],
    ['Lose 1d3 on a successful check, or 1d8 on a failed one', ['1d3/1d8']],
    ['Sanity check: lose 1d8, or 1 if it succeeds', ['1/1d8']],
    ['Success: 1. Failure: 1d4+1', ['1/1d4+1']],
    ['Sanity check or lose 2d6, half on a success', []],
    ['Stabilitätsprobe, sonst 1W6', ['0/1d6']],
    ['Проверка рассудка или потеря 1д6', ['0/1d6']],
    ['HD 8d12\nAll must make a Sanity check. On a failure they lose 2d6.\nSlam 1d8', ['0/2d6']],
    ['HD 8d12\nAll who see it must make a\ncheck or lose 2d6\nSanity points.', ['0/2d6']],
  ])('%j offers a choice', (text, losses) => {
    expect(read(text)).toBe('several-losses')
    expect(findLosses(text)).toEqual(losses)
  })

  test('a loss in normal form reads as itself, however it is spaced and surrounded', () => {
    const term = fc.oneof(
      fc.nat(1000).map(String),
      fc.tuple(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 1000 })).map((n) => n.join('d')),
    )
    const side = fc
      .tuple(term, fc.array(fc.tuple(fc.constantFrom('+', '-'), term), { maxLength: 3 }))
      .map((parts) => parts.flat(2).join(''))
    const frame = fc.constantFrom(
      '§',
      'SAN loss: § to see it.',
      '(§)',
      '<b>§</b>',
      '正気度§を失う',
      'CR 7, §',
    )
    fc.assert(
      fc.property(
        fc.array(side, { minLength: 1, maxLength: 2 }),
        frame,
        fc.boolean(),
        (sides, around, wide) => {
          const loss = sides.join('/')
          expect(read(around.replace('§', wide ? loss.replace(/[-+/]/g, ' $& ') : loss))).toBe(loss)
        },
      ),
      { seed: 1, numRuns: 500 },
    )
  })

  test('text past the limit is refused', () => {
    expect(read('1/1d6'.padEnd(LOSS_LIMITS.text))).toBe('1/1d6')
    expect(read('1/1d6'.padEnd(LOSS_LIMITS.text + 1))).toBe('too-long')
  })
})

test('a side’s range counts subtracted dice at their other end', () => {
  expect(sideRange(parseLoss('2d6-1d4-3').failure)).toEqual({ least: -5, most: 8 })
})
