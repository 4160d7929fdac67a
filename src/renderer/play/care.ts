import type { CareOffer } from '../../shared/views'
import { act, complain } from '../state'

export function giveCare(offer: CareOffer): unknown {
  return offer.command ? act(offer.command) : complain(offer.reason)
}
