import { defineConfig } from 'vite';

// The command line and the entry for programs, with their libraries inside, so that the package has no dependencies to install.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    rolldownOptions: {
      input: {
        tauscope: 'web/cli/main.ts',
        library: 'web/cli/library.ts',
        thread: 'web/cli/threads/thread.ts',
        marker: 'web/cli/marking/marker.ts',
      },
      output: {
        chunkFileNames: 'core.js',
        banner: ({ name }) => (name === 'tauscope' ? '#!/usr/bin/env node' : ''),
      },
    },
  },
});
