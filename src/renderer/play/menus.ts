import { asMenu, offered } from '../state/action'
import type { MenuItem } from '../ui/menu'

/** These groups have controls of their own. */
const ELSEWHERE = ['Time', 'Go to', 'Table', 'Select', 'Session', 'Campaigns']

export function menuFor(who: string[], without: 'app' | 'character'): MenuItem[] {
  return asMenu(
    offered(who).filter(({ scope, group }) => scope !== without && !ELSEWHERE.includes(group)),
    who,
  )
}
