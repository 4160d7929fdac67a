import { isListed } from '../../shared/party'
import { isDeleted, type World } from '../engine/world'
import type { Entry } from './timeline'

/** An entry as it is told `today`, when whoever has since been deleted is only "someone". */
export function retold<W extends World>(entry: Entry<W>, today: World): Entry<W> {
  if (today.party.every(isListed)) return entry
  const forgotten = (id: string): boolean => isDeleted(today, id) && !isDeleted(entry.world, id)
  const unnamed = (world: W): W => ({
    ...world,
    party: world.party.map((one) => (forgotten(one.id) ? { ...one, name: 'someone' } : one)),
  })
  return { ...entry, before: unnamed(entry.before), world: unnamed(entry.world) }
}
