import { createContext, type Component } from 'svelte'
import { complain } from './notices.svelte'

/** An `import()` of a component, which keeps it out of the launch. */
export type Loading<Props extends object> = Promise<{ default: Component<Props> }>

export interface OpenDialog {
  /** Missing while it loads. It is open all the same, so that no key reaches the screen beneath. */
  component?: Component<Record<string, unknown>>
  props: object
  /** Only the GM closes it: it outlasts a change of screen or of campaign. */
  lasting: boolean
  close(answer?: unknown): void
}

type AnswerOf<Props> = Props extends { close: (answer: infer Answer) => void } ? Answer : never

let stack = $state.raw<OpenDialog[]>([])

export const dialogs = (): OpenDialog[] => stack
export const hasDialog = (): boolean => stack.length > 0
export const [enclosingDialog, provideDialog] = createContext<{ close(): void }>()

/** The component is also given `close`. Resolves with what that is called with, or nothing if it is dismissed. */
export function openDialog<Props extends object>(
  component: Component<Props> | Loading<Props>,
  props: NoInfer<Omit<Props, 'close'>>,
  { lasting = false } = {},
): Promise<AnswerOf<Props> | undefined> {
  return new Promise((resolve) => {
    let shown = $state.raw<unknown>()
    const dialog: OpenDialog = {
      get component() {
        return shown as OpenDialog['component']
      },
      props,
      lasting,
      close(answer) {
        stack = stack.filter((other) => other !== dialog)
        resolve(answer as AnswerOf<Props> | undefined)
      },
    }
    const fail = (): void => {
      dialog.close()
      complain('That form could not be loaded. Reload the window and try again.')
    }
    if (typeof component === 'function') shown = component
    else component.then((module) => (shown = module.default), fail)
    stack = [...stack, dialog]
  })
}

export function closeDialogs(): void {
  for (const dialog of stack) if (!dialog.lasting) dialog.close()
}
