import { getContext, onDestroy, setContext } from 'svelte'
import { leaveField } from './field'

/** A field that saves by itself. */
export interface SelfSaving {
  /** It holds something that main does not. */
  readonly unsaved: boolean
  /** Resolves once main has answered. */
  flush(): Promise<void>
}

const GROUP = Symbol('fields')
const everywhere = new Set<SelfSaving>()

/** The self-saving fields inside the calling component. */
export const gatherFields = (): Set<SelfSaving> => setContext(GROUP, new Set())

export function enrol(field: SelfSaving): void {
  const groups = [everywhere, getContext<Set<SelfSaving> | undefined>(GROUP)]
  for (const group of groups) group?.add(field)
  onDestroy(() => groups.forEach((group) => group?.delete(field)))
}

/** Sends whatever is still to be saved, before returning. Resolves with whether all of it was taken. */
export async function saveFields(fields: Set<SelfSaving>): Promise<boolean> {
  await Promise.all([...fields].map((field) => field.flush()))
  return !anyUnsaved(fields)
}

export function saveEverything(): Promise<boolean> {
  leaveField()
  return saveFields(everywhere)
}

export const anyUnsaved = (fields: Set<SelfSaving>): boolean => [...fields].some(({ unsaved }) => unsaved)
