import { z } from 'zod'
import { party, SYSTEMS } from './commands'
import { required } from './fields'
import { houseRules } from './house-rules'

/** What a new campaign begins with. */
export const founding = z.object({
  name: required('The campaign’s name'),
  system: z.enum(SYSTEMS).default('d20'),
  rules: houseRules.partial().default({}),
  party: party.default([]),
})
export type Founding = z.input<typeof founding>
