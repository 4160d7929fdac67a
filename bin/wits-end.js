#!/usr/bin/env node
import module from 'node:module'

// Node 22 and later keep the compiled code for the next launch. `import` would scan the whole bundle for exports.
module.enableCompileCache?.()
module.createRequire(import.meta.url)('../out/main/cli.cjs')
