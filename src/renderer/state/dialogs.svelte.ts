import { createContext, type Component } from 'svelte'

export interface OpenDialog {
  component: Component<Record<string, unknown>>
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
  component: Component<Props>,
  props: NoInfer<Omit<Props, 'close'>>,
  { lasting = false } = {},
): Promise<AnswerOf<Props> | undefined> {
  return new Promise((resolve) => {
    const dialog: OpenDialog = {
      component: component as unknown as OpenDialog['component'],
      props,
      lasting,
      close(answer) {
        stack = stack.filter((other) => other !== dialog)
        resolve(answer as AnswerOf<Props> | undefined)
      },
    }
    stack = [...stack, dialog]
  })
}

export function closeDialogs(): void {
  for (const dialog of stack) if (!dialog.lasting) dialog.close()
}
