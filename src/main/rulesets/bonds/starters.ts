import type { HorrorInput } from '../../../shared/horror'
import type { Source } from '../../../shared/rulesets/bonds/sources'
import type { LossKind } from '../../../shared/threat'

const STARTERS: [kind: LossKind, name: string, loss: string, source: Source][] = [
  ['shock', 'Coming under fire', '0/1d4', 'violence'],
  ['shock', 'The scene of a killing', '0/1', 'violence'],
  ['shock', 'Killing to stay alive', '0/1d4', 'violence'],
  ['shock', 'Killing someone who had given up', '1/1d8', 'violence'],
  ['shock', 'A wound that will not heal right', '1/1d6', 'violence'],
  ['shock', 'Suspended from duty', '0/1', 'helplessness'],
  ['shock', 'Locked in, with nobody coming', '0/1d4', 'helplessness'],
  ['shock', 'Listening to a teammate die', '1/1d6', 'helplessness'],
  ['shock', 'Harm comes to a bond', '1/1d8', 'helplessness'],
  ['shock', 'Evidence that cannot be true', '0/1', 'unnatural'],
  ['shock', 'A rite that works', '0/1d6', 'unnatural'],
  ['creature', 'Something wearing a person', '1/1d6', 'unnatural'],
  ['creature', 'Something with no place in nature', '1d4/1d10', 'unnatural'],
  ['tome', 'A file that should have been burnt', '1d4', 'unnatural'],
  ['spell', 'Working a rite', '1d6', 'unnatural'],
]

export const starters = STARTERS.map(([kind, name, loss, source]): HorrorInput => ({
  kind,
  name,
  loss,
  source,
}))
