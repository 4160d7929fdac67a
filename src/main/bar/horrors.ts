import { groupBy } from '../../shared/collections'
import { horrorCommand, type HorrorCommand } from '../../shared/horror'
import type { Slot } from '../../shared/plans'
import type { Campaign } from '../campaign/campaign'
import { plansOf } from '../campaign/planning'
import type { Library } from '../library/library'
import { kindsInUse } from '../rules/gauges/kinds'
import { fit } from './names'

const HORRORS_OFFERED = 6

export interface Named {
  command: HorrorCommand
  /** Where it stands in a plan, if it is still to come there. */
  slot?: Slot
}

/** The horrors that `words` may name, from the campaign's plans and the library. Copies of one are offered once. */
export function horrorsNamed(words: string[], who: string[], campaign: Campaign, library: Library): Named[] {
  const saved = library
    .search(words.join(' '), HORRORS_OFFERED, campaign.margins.campaign.system)
    .map((horror): Named => ({ command: horrorCommand(horror, who, kindsInUse(campaign.world)) }))
  const copies = groupBy([...saved, ...planned(words, who, campaign)], likeness)
  return [...copies.values()].flatMap((alike) => alike.find(({ slot }) => slot) ?? alike.slice(0, 1))
}

function planned(words: string[], who: string[], campaign: Campaign): Named[] {
  return plansOf(campaign)
    .reverse()
    .flatMap(({ id, plan }) =>
      plan.scenes.flatMap(({ horrors }, scene) =>
        horrors.flatMap(({ ran, ...horror }, place) =>
          fit(words, horror.cause ?? '') > 0
            ? { command: { ...horror, who }, ...(ran === undefined && { slot: { plan: id, scene, place } }) }
            : [],
        ),
      ),
    )
}

function likeness({ command }: Named): string {
  const threat = command.type === 'check' ? [command.loss] : [command.kind, command.opponent, command.offence]
  return [command.cause, ...threat].join()
}
