import type { Handlers } from '../../shared/api/request'
import type { tablesRequests } from '../../shared/api/tables'
import { readTable, tableText } from '../exchange/table-text'

export const tablesHandlers: Handlers<typeof tablesRequests> = {
  'tables.read': ({ table, text }) => readTable(table, text),
  'tables.text': ({ table, draft }) => tableText(table, draft),
}
