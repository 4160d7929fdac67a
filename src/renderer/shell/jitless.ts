import { z } from 'zod'

// The page's content security policy forbids the `eval` that zod tries as it builds a schema.
z.config({ jitless: true })
