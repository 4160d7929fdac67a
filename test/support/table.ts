import { onTestFinished } from 'vitest'
import type { DiceSource } from '../../src/main/engine/dice'
import type { Amendment } from '../../src/shared/amendments'
import type { CommandInput } from '../../src/shared/commands'
import type { Founding } from '../../src/shared/founding'
import { startApp } from './service'

type Rolls = Partial<Record<string, number | number[]>>

/** A test's own campaign, in which the app's dice come up as `rolls` says and any other roll is a fault. */
export async function seat(campaign: Omit<Founding, 'name'>) {
  let script = new Map<string, number[]>()
  const dice: DiceSource = ({ name }) => {
    const value = script.get(name)?.shift()
    if (value === undefined) throw new Error(`No ${name} roll was expected.`)
    return { value }
  }
  const real = { now: 0 }
  const app = await startApp({ campaign, dice, now: () => real.now })
  onTestFinished(() => app.close())
  const load = (rolls: Rolls) =>
    (script = new Map(Object.entries(rolls).map(([name, values]) => [name, [values].flat()])))

  return Object.assign(app, {
    real,
    load,
    mind: (place = 0) => app.table.cards[place].mind!,
    /** Gives the sentences. */
    async play(command: CommandInput, rolls: Rolls = {}) {
      load(rolls)
      return (await app.act(command)).lines.map(({ text }) => text)
    },
    async amend(amendment: Amendment, rolls: Rolls = {}) {
      load(rolls)
      const outcome = await app.ask('play.amend', { entry: app.table.amendable!.entry, amendment })
      if (outcome.status !== 'done') throw new Error(`The amendment ${outcome.status}.`)
      return outcome.entry.lines.map(({ text }) => text)
    },
  })
}
