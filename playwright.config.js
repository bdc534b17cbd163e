import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/setup/programs.js';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  workers: 2,
  fullyParallel: true,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Only guards against hanging: no journey passes or fails by how long it takes.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        // Unlike localhost, this name is an insecure origin, as a server on the home network is to a phone.
        '--host-resolver-rules=MAP table.test 127.0.0.1',
      ],
    },
  },
});
