import type { z } from 'zod'
import type { ImportColumn, ImportRow } from '../../shared/api/exchange'
import { attempt } from '../../shared/result'
import type { Columns } from './importer'
import { UNREAD } from './sources'

/** One row being read, which gathers its problems by column. */
export class Row {
  /** A picture's file in base64, where a character comes with one. */
  portrait?: string
  private readonly problems: ImportRow<never>['problems'] = []
  private readonly remarks: string[] = []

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
  text(field: string): string | undefined {
    const index = this.columns.findIndex((column) => column.field === field)
    return index < 0 ? undefined : (this.cells[index] ?? '')
  }

  /** A cell as one line, with ordinary spaces. */
  line(field: string): string {
    return this.text(field)?.replace(/[\n\t\u00a0]+/g, ' ') ?? ''
  }

  /** Undefined where the cell is blank, or `parse` refuses it. */
  read<Value>(field: string, parse: (cell: string) => Value): Value | undefined {
    return this.readAll(field, parse)[0]
  }

  readAll<Value>(field: string, parse: (cell: string, heading: string) => Value): Value[] {
    return this.columns.flatMap((column, index) => {
      const cell = this.cells[index] ?? ''
      if (column.field !== field || isBlank(cell)) return []
      const result = attempt(() => parse(cell, column.heading))
      if (!result.ok) this.problems.push({ column: column.heading, message: result.refusal.message })
      return result.ok ? [result.value] : []
    })
  }

  /** A column is given only its first problem. */
  fault(field: string, message: string): void {
    const column = this.columns.find((each) => each.field === field)?.heading ?? field
    if (!this.problems.some((problem) => problem.column === column)) this.problems.push({ column, message })
  }

  /** A fault in the field at a path, such as `sanity` or `notes`. */
  faultAt(path: string, columns: Columns, message: string): void {
    const key = Object.keys(columns).find((key) => `${path}.`.startsWith(`${key}.`))
    this.fault(columns[key ?? '']?.label ?? 'Name', message)
  }

  /** Something for the GM to look at, which does not keep the row out. */
  remark(message: string | null, field: string): void {
    if (message) this.remarks.push(`${field}: ${message}`)
  }

  /** Checks what was read against the app's own schema. */
  check<Schema extends z.ZodType>(schema: Schema, draft: object, columns: Columns): z.output<Schema> | null {
    const { data, error } = schema.safeParse(draft)
    for (const { path, message } of error?.issues ?? []) this.faultAt(path.join('.'), columns, message)
    return data ?? null
  }

  finish<Value>(name: string, value: Value | null): ImportRow<Value> {
    const { place, problems, remarks, portrait } = this
    return {
      place,
      name: name.slice(0, 120),
      value: problems.length > 0 ? null : value,
      problems,
      remarks,
      ...(portrait && { portrait }),
    }
  }
}

function isBlank(cell: string): boolean {
  return /^(?:[-–—]*|#?n\/?a|none|null)$/i.test(cell)
}
