import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import { compile } from 'svelte/compiler'
import type { Plugin } from 'vite'
import manifest from './package.json' with { type: 'json' }

/** The notices of the libraries that are bundled. */
const license = { fileName: 'LICENSES.md' }

/** Vite's own list misses the fonts, which come in through CSS. */
const fontLicenses: Plugin = {
  name: 'font-licenses',
  generateBundle() {
    const fonts = Object.keys(manifest.devDependencies).filter((name) => name.startsWith('@fontsource'))
    const notices = fonts.map(
      (name) => `## ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`,
    )
    this.emitFile({ type: 'asset', fileName: 'FONT-LICENSES.md', source: notices.join('\n') })
  },
}

/** Makes an icon one template. Lucide's components build theirs path by path, in a third of the play screen's time. */
const icons: Plugin = {
  name: 'icons',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith('.svg?icon')) return
    const svg = readFileSync(id.replace(/\?icon$/, ''), 'utf8')
    return compile(svg.replace('<svg', '<svg aria-hidden="true"'), { runes: true }).js.code
  },
}

export default defineConfig({
  main: {
    build: {
      // Everything is bundled, so that the app ships with no node_modules.
      externalizeDeps: false,
      license,
      rollupOptions: {
        input: { cli: 'src/main/browser/main.ts', electron: 'src/main/electron/main.ts' },
        // In an ES module, electron-vite declares a `__dirname` that clashes with the one in `open`.
        output: { format: 'cjs' },
        // Native speed-ups that `ws` tries for and does without.
        external: ['bufferutil', 'utf-8-validate'],
      },
    },
  },
  preload: {
    build: {
      // A sandboxed preload is one CommonJS file that requires nothing but `electron`.
      externalizeDeps: false,
      rollupOptions: { input: 'src/main/electron/preload.ts', output: { format: 'cjs' } },
    },
  },
  renderer: {
    plugins: [svelte({ configFile: resolve('svelte.config.js') }), fontLicenses, icons],
    build: {
      // The same pages run in the user's own browser, not only in Electron's Chromium.
      target: 'es2023',
      minify: true,
      license,
      assetsInlineLimit: 0,
      // It says which files the phones' listener may serve.
      manifest: 'manifest.json',
      rollupOptions: {
        input: ['src/renderer/index.html', 'src/renderer/players.html', 'src/renderer/phone.html'],
      },
    },
  },
})
