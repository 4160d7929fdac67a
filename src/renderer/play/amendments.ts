import type { Amendment } from '../../shared/amendments'
import type { Amendable, Line } from '../../shared/views'
import { act, amend, cardOf, openDialog } from '../state'
import { reported } from '../state/ask.svelte'
import type { MenuItem } from '../ui/menu'
import BenchDialog from './BenchDialog.svelte'
import EffectDialog from './EffectDialog.svelte'
import SetLossDialog from './SetLossDialog.svelte'
import { describe, isWorded } from './wording'

export type AmendableCharacter = Amendable['characters'][number]

/** A change that the GM can make to one character's result. Pressing ones are offered without being asked for. */
export interface Change extends MenuItem {
  pressing?: string
}

const VETOED: Record<string, string> = {
  temporary: 'the episode',
  indefinite: 'the indefinite insanity',
  permanent: 'the permanent insanity',
}

const nameOf = (veto: string): string => VETOED[veto] ?? `the ${veto.replaceAll('-', ' ')}`

/** One for each condition that a line brought on. The first lasting one presses, until it is in the GM's words. */
export function wordingsFor({ who, began }: Line): Change[] {
  if (!who || !began) return []
  const running = cardOf(who)?.conditions.filter(({ id }) => began.includes(id)) ?? []
  const pressing = running.find(
    (each) => (each.severity ? each.severity === 'indefinite' : each.revealed !== null) && !isWorded(each),
  )
  const label = 'Say what it is…'
  return running.map((condition) => ({
    group: condition.standardName,
    label,
    pressing: condition === pressing ? label : undefined,
    run: () => describe(who, condition),
  }))
}

export function changesFor(
  entry: number,
  { who, loss, ruling, conditions, offers }: AmendableCharacter,
): Change[] {
  const name = cardOf(who)?.name ?? ''
  const apply = (amendment: Amendment) => async () => reported(await amend(entry, amendment))
  const changes: Change[] = []

  if (loss !== null) {
    const group = 'Points lost'
    if (loss > 0 && ruling.loss === undefined)
      changes.push({ group, label: 'Halve the loss', run: apply({ change: 'loss', who, loss: 'half' }) })
    changes.push({
      group,
      label: 'Set the loss…',
      run: () => openDialog(SetLossDialog, { entry, who, name, loss }),
    })
    if (ruling.loss !== undefined)
      changes.push({
        group,
        label: 'Back to the loss as rolled',
        run: apply({ change: 'loss', who, loss: null }),
      })
  }

  for (const { severity, veto, name: group, effect, table } of conditions) {
    const lasting = severity === 'indefinite'
    changes.push({
      group,
      label: `Veto ${nameOf(veto)}`,
      run: apply({ change: 'veto', who, insanity: veto, vetoed: true }),
    })
    if (lasting && cardOf(who)?.presence === 'present') {
      changes.push({
        group,
        label: 'Bench, with a stand-in…',
        run: () => openDialog(BenchDialog, { who }),
      })
    }
    if (!table) continue
    changes.push(
      {
        group,
        label: lasting ? 'Choose the form…' : 'Choose the effect…',
        run: () => openDialog(EffectDialog, { entry, who, name, table, effect }),
      },
      { group, label: 'Roll the effect again', run: apply({ change: 'effect', who, table, effect: null }) },
    )
  }

  for (const insanity of ruling.vetoed ?? []) {
    changes.push({
      group: 'Vetoed',
      label: `Allow ${nameOf(insanity)}`,
      run: apply({ change: 'veto', who, insanity, vetoed: false }),
    })
  }

  for (const offer of offers) {
    const { group, label, detail, pressing } = offer
    const run = 'amendment' in offer ? apply(offer.amendment) : async () => reported(await act(offer.command))
    changes.push({ group, label, detail, pressing: pressing ? label : undefined, run })
  }
  return changes
}
