import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: 'web',
  // Relative URLs, so that the app works from any folder of a static host.
  base: './',
  publicDir: '../public',
  plugins: [react()],
  worker: { format: 'es' },
  // The limit that counts is the first screen's, which the build script checks.
  build: { outDir: '../dist/app', emptyOutDir: true, manifest: true, chunkSizeWarningLimit: 600 },
});
