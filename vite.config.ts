import { statSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: 'web',
  // Relative URLs, so that the app works from any folder of a static host.
  base: './',
  publicDir: '../public',
  plugins: [react()],
  define: { WASM_BYTES: statSync('web/wasm/core_bg.wasm').size },
  worker: { format: 'es' },
  // The limits that count are in scripts/lib/budget.mjs, which reads the manifest.
  build: { outDir: '../dist/app', emptyOutDir: true, manifest: true, chunkSizeWarningLimit: 600 },
});
