import type { Horror } from '../../shared/horror'
import { ladderWord } from '../../shared/rulesets/gauges/fudge'
import { tabulate, type Cell, type Columns } from './csv'

const yesNo = (flag: boolean): string => (flag ? 'yes' : 'no')

/** A fixed loss is a number, and needs no mark to keep it text. */
const lossCell = (loss: string): Cell => (/^\d+$/.test(loss) ? Number(loss) : loss)

const HORROR_COLUMNS: Columns<Horror> = {
  Name: ({ name }) => name,
  Loss: (horror) => (horror.kind === 'fudge' ? null : lossCell(horror.loss)),
  Kind: ({ kind }) => kind,
  Notes: ({ notes }) => notes,
  Lingering: (horror) => (horror.kind === 'fudge' ? null : yesNo(horror.lingering)),
  Pinned: ({ pinned }) => yesNo(pinned),
  Gauge: (horror) => (horror.kind === 'fudge' ? horror.gauge : null),
  Opponent: (horror) => (horror.kind === 'fudge' ? ladderWord(horror.opponent) : null),
  Offence: (horror) => (horror.kind === 'fudge' ? horror.offence : null),
  'Resisted by': (horror) => (horror.kind === 'fudge' ? horror.resist : null),
}

export function horrorsCsv(horrors: Horror[]): string {
  return tabulate(HORROR_COLUMNS, horrors)
}
