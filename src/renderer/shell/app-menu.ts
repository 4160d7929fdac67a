import { listen } from '../bridge'
import { go, hasDialog } from '../state'
import { redo, undo } from './undo'

/** Carries out the choices of the desktop app's menu. In a text field, Undo and Redo are the text's. */
export function followAppMenu(): void {
  listen<'gm'>((push) => {
    if (push.topic !== 'menu') return
    const { choice } = push
    if (choice !== 'undo' && choice !== 'redo') go({ screen: choice })
    else if (document.activeElement?.matches(':read-write')) document.execCommand(choice)
    else if (!hasDialog()) void { undo, redo }[choice]()
  })
}
