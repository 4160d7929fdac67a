import { effectOf } from '../../../shared/roll-tables'
import { INSANITIES } from '../../../shared/rulesets/d20/insanity'
import type { MindView } from '../../../shared/rulesets/d20/views'
import type { GaugeView } from '../../../shared/rulesets/gauges/views'
import type { Section } from '../../../shared/summary'
import { makeDuration } from '../../../shared/time'
import { count, modifier } from '../../../shared/words'
import type { Character, World } from '../../engine/world'
import type { Campaign } from '../campaign'
import { cardOf } from '../views/card'
import { section, table } from './blocks'

interface Condition {
  name: string
  meaning: string
  left: string
}

const condition = (name: string, meaning: string, left = ''): Condition => ({ name, meaning, left })
const secret = (revealed: boolean | null): string => (revealed === false ? ', not revealed' : '')

export function runningOn(campaign: Campaign, character: Character, world: World): Condition[] {
  const { mind, gauges } = cardOf(campaign, character, world)
  return [...(mind ? ofMind(mind) : []), ...gauges.flatMap(ofGauge)]
}

function ofMind({ insanities, slide, calmed, blanked, held, quests }: MindView): Condition[] {
  const waiting = held > 0 ? ` ${count(held, 'point')} will be lost when it ends.` : ''
  return [
    slide &&
      condition(
        slide.paused ? 'Sliding (paused)' : 'Sliding',
        'Loses 1 Sanity a round.',
        count(slide.roundsLeft, 'round'),
      ),
    ...insanities.map(({ name, kind, effect, meaning, left, revealed }) =>
      condition(
        effect ? `${name} (${INSANITIES[kind].name.toLowerCase()}${secret(revealed)})` : name,
        meaning,
        left ?? 'Until cured',
      ),
    ),
    calmed !== null && condition('Calm emotions', 'Symptoms are masked.', makeDuration(calmed)),
    blanked !== null && condition('Mind blank', `Shielded from losses.${waiting}`, makeDuration(blanked)),
    ...quests.map(({ name, points }) =>
      condition(`Quest: ${name}`, `Refunds ${points} Sanity.`, 'Until done'),
    ),
  ].filter((found) => !!found)
}

/** The first level is only atmosphere. */
function ofGauge({ name, level, state, note, penalty, covers, final, form }: GaugeView): Condition[] {
  const hindrance = penalty === 0 ? '' : ` ${modifier(penalty)} to ${covers}.`
  return [
    (level > 1 || penalty !== 0 || final) && condition(`${state} (${name} gauge)`, (note + hindrance).trim()),
    form && condition(`${form.name} (${name} gauge${secret(form.revealed)})`, effectOf(form.effect).meaning),
  ].filter((found) => !!found)
}

export function stillRunning(campaign: Campaign, world: World): Section[] {
  const rows = world.party
    .filter(({ presence }) => presence !== 'retired')
    .flatMap((character) =>
      runningOn(campaign, character, world).map(({ name, meaning, left }) => [
        character.name,
        name,
        meaning,
        left,
      ]),
    )
  const columns = rows.some((row) => row[3]) ? 4 : 3
  return section(
    'Still running',
    table(
      ['Who', 'What', 'At the table', 'Time left'].slice(0, columns),
      rows.map((row) => row.slice(0, columns)),
    ),
  )
}
