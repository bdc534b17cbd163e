import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('app', import.meta.url)) } },
  test: {
    include: ['{app,packages,server,scripts}/**/*.test.{ts,js}'],
    // Many tests wait on other processes, so a machine with two cores can run two at once.
    maxWorkers: '100%',
    // No test changes a module, so they can share their imports.
    isolate: false,
    globalSetup: 'scripts/build/before-tests.js',
    expect: { requireAssertions: true },
    // Only a guard against hanging: no test passes or fails by how long it takes.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
