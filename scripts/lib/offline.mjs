// The Vite plugin that builds the service worker, with the list of the app's files.

import { VitePWA } from 'vite-plugin-pwa';
import { stagesOf } from './stages.mjs';

/**
 * @param {string} app the built app's folder
 * @returns {import('vite').Plugin[]}
 */
export function serviceWorker(app) {
  /** @type {<File extends { url: string }>(files: File[]) => { manifest: File[] }} */
  const markShell = (files) => {
    const { page, simulator, designs } = stagesOf(app);
    const shell = new Set([...page, ...simulator, ...designs.flat()]);
    return { manifest: files.map((file) => ({ ...file, shell: shell.has(file.url) })) };
  };
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'offline',
    // A browser looks for a newer worker under the name of the one that it holds, so this name must last.
    filename: 'service-worker.ts',
    injectRegister: false,
    manifest: false,
    injectManifest: {
      rollupFormat: 'iife',
      buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
      globPatterns: ['**/*'],
      // Every browser that runs the app takes its fonts as WOFF2.
      globIgnores: ['**/*.{woff,ttf}'],
      // The budget is what limits the WASM file.
      maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
      manifestTransforms: [markShell],
    },
  });
}
