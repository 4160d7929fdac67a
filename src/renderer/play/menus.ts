import { asMenu, offered } from '../state/action'
import type { MenuItem } from '../ui/menu'

/** These groups have controls of their own, always in view. */
const IN_VIEW = ['Time', 'Go to', 'Table', 'Select', 'Session']

export function menuFor(who: string[], without: 'app' | 'character'): MenuItem[] {
  return asMenu(
    offered(who).filter(({ scope, group }) => scope !== without && !IN_VIEW.includes(group)),
    who,
  )
}
