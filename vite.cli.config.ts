import { defineConfig } from 'vite';

// One file with its libraries inside, so that the package has no dependencies to install.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'web/cli/main.ts',
    target: 'node20',
    outDir: 'dist/cli',
    rolldownOptions: { output: { entryFileNames: 'tauscope.js', banner: '#!/usr/bin/env node' } },
  },
});
