import { statSync } from 'node:fs';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { serviceWorker } from './scripts/lib/offline.mjs';
import { root } from './scripts/lib/shell.mjs';
import { WASM_FOLDER } from './scripts/lib/wasm.mjs';

const outDir = join(root, 'dist', 'app');

export default defineConfig({
  root: join(root, 'web'),
  // Relative URLs, so that the app works from any folder of a static host.
  base: './',
  publicDir: '../public',
  plugins: [react(), serviceWorker(outDir)],
  define: { WASM_BYTES: statSync(join(WASM_FOLDER, 'core_bg.wasm')).size },
  worker: { format: 'es' },
  // The limits that count are in scripts/lib/budget.mjs, which reads the manifest.
  build: { outDir, emptyOutDir: true, manifest: true, chunkSizeWarningLimit: 600 },
});
