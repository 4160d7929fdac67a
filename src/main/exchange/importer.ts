import type { HorrorKind } from '../../shared/horror'
import type { Row } from './row'

export interface Column {
  /** What the GM sees it called, and what a `Row` is asked for. */
  label: string
  /** The headings that mean it, in lower case and best first. */
  headings: string[]
}

/** By the path of the field that each fills, such as `sanity`, so that a refusal finds its column. */
export type Columns = Record<string, Column>

/** A kind of JSON file that another program saves. */
export interface JsonFormat {
  /** As it ends the sentence "That is not…". */
  name: string
  /** The ids of the Foundry VTT systems whose actors it reads. */
  systems: string[]
  /** Whether the fields are its own, where no system's id tells. */
  fits(json: unknown): boolean
  /** Under the labels of the columns, so that it is then read as a sheet's row is. */
  toRow(json: unknown, place: string): Row
}

/** How a ruleset's part of a new character is read from a file. */
export interface PartyImporter<C> {
  columns: Columns
  /** The labels of the columns that a sheet must have, where the campaign has no other ruleset. */
  required: string[]
  /** A field that any number of columns may hold, known by their cells and not their headings. */
  repeated?: { field: string; fits(cell: string): boolean }
  /** Its fields of a new character. A blank cell stays blank: the rules give what someone starts with. */
  read(row: Row, onlyRuleset: boolean): object
  formats: JsonFormat[]
  /** What `read-party` prints of someone who has joined, besides what the file gave. */
  printed(character: C): object
}

export interface HorrorColumn extends Column {
  /** Without it, the cell is taken as text. */
  parse?(cell: string): unknown
  /** What the loss’s own cell says of it, as in "0/1d4 violence". Its column comes first. */
  inLoss?(cell: string): unknown
  /** The value as it is exported, where that is not as it is stored. */
  show?(value: never): string | number
  /** What a new horror has where the cell is blank. */
  otherwise?(kind: HorrorKind): unknown
}

/** How a ruleset's fields of a horror are imported and exported. Its name, loss, kind and notes are the core's. */
export interface HorrorImporter {
  columns: Record<string, HorrorColumn>
  /** A kind with no loss, and the field that it must have instead. */
  ownKind?: { kind: HorrorKind; needs: string; missing: string }
  /** Words that a sheet may have in place of "creature". */
  creatureTypes?: readonly string[]
  formats: JsonFormat[]
}
