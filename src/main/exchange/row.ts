import type { z } from 'zod'
import type { ImportColumn, ImportRow } from '../../shared/api/exchange'
import { attempt } from '../../shared/result'
import { UNREAD } from './sources'

/** One row being read, which gathers its problems by column. */
export class Row<Field extends string> {
  private readonly problems: ImportRow<never>['problems'] = []

  constructor(
    readonly place: string,
    private readonly columns: Pick<ImportColumn, 'heading' | 'field'>[],
    private readonly cells: string[],
  ) {
    if (cells.slice(columns.length).some(Boolean)) {
      const message =
        'The row has more cells than there are headings. Put quotes around text with a comma in it.'
      this.problems.push({ column: columns.at(-1)?.heading ?? '', message })
    }
    for (const [index, { heading, field }] of columns.entries()) {
      if (field && cells[index]?.includes(UNREAD))
        this.problems.push({ column: heading, message: 'Some of its letters could not be read.' })
    }
  }

  /** Undefined where the sheet has no such column. */
  text(field: Field): string | undefined {
    const index = this.columns.findIndex((column) => column.field === field)
    return index < 0 ? undefined : (this.cells[index] ?? '')
  }

  /** A cell as one line, with ordinary spaces. */
  line(field: Field): string {
    return this.text(field)?.replace(/[\n\t\u00a0]+/g, ' ') ?? ''
  }

  /** Undefined where the cell is blank, or `parse` refuses it. */
  read<Value>(field: Field, parse: (cell: string) => Value): Value | undefined {
    return this.readAll(field, parse)[0]
  }

  readAll<Value>(field: Field, parse: (cell: string, heading: string) => Value): Value[] {
    return this.columns.flatMap((column, index) => {
      const cell = this.cells[index] ?? ''
      if (column.field !== field || isBlank(cell)) return []
      const result = attempt(() => parse(cell, column.heading))
      if (!result.ok) this.problems.push({ column: column.heading, message: result.refusal.message })
      return result.ok ? [result.value] : []
    })
  }

  /** A column is given only its first problem. */
  fault(field: Field, message: string): void {
    const column = this.columns.find((each) => each.field === field)?.heading ?? field
    if (!this.problems.some((problem) => problem.column === column)) this.problems.push({ column, message })
  }

  /** Checks what was read against the app's own schema. `fields` says which column each key came from. */
  check<Schema extends z.ZodType>(
    schema: Schema,
    draft: object,
    fields: Record<string, Field>,
  ): z.output<Schema> | null {
    const { data, error } = schema.safeParse(draft)
    for (const { path, message } of error?.issues ?? []) {
      const key = String(path[0])
      this.fault(fields[key] ?? (key as Field), message)
    }
    return data ?? null
  }

  finish<Value>(name: string, value: Value | null): ImportRow<Value> {
    const { place, problems } = this
    return { place, name: name.slice(0, 120), value: problems.length > 0 ? null : value, problems }
  }
}

function isBlank(cell: string): boolean {
  return /^(?:[-–—]*|#?n\/?a|none|null)$/i.test(cell)
}
