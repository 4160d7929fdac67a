import { SvelteMap } from 'svelte/reactivity'
import type { ImportRow } from '../../shared/api/exchange'

type Named = Pick<ImportRow<unknown>, 'place' | 'name'>

/** What the GM has set on the preview's rows. It stays with each row while the pasted text is edited. */
export class RowChoices<Choice> {
  readonly #byKey = new SvelteMap<string, Choice>()
  #before: Named[] = []

  of(rows: Named[], index: number): Choice | undefined {
    return this.#byKey.get(keyOf(rows, index))
  }

  set(rows: Named[], index: number, choice: Choice): void {
    this.#byKey.set(keyOf(rows, index), choice)
  }

  /** A new name, in the place of one that has gone, is that row renamed. */
  follow(rows: Named[]): void {
    const before = this.#before
    const [was, now] = [before, rows].map((all) => all.map((_, index) => keyOf(all, index)))
    now?.forEach((key, index) => {
      const old = was?.[before.findIndex(({ place }) => place === rows[index]?.place)]
      const choice = old === undefined ? undefined : this.#byKey.get(old)
      if (!old || choice === undefined || was?.includes(key) || now.includes(old)) return
      this.#byKey.delete(old)
      this.#byKey.set(key, choice)
    })
    if (rows.length > 0) this.#before = rows
  }
}

/** Namesakes are told apart by their order. */
function keyOf(rows: Named[], index: number): string {
  const name = rows[index]?.name
  return `${rows.slice(0, index).filter((row) => row.name === name).length} ${name}`
}
