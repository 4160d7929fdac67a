#!/usr/bin/env node
import '../out/main/cli.cjs'
