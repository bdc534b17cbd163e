import js from '@eslint/js';
import accessibility from 'eslint-plugin-jsx-a11y';
import hooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/testing/**', 'e2e/**'];

const ban = (message, ...group) => ({ group, message });
const io = ban('This package does no I/O.', 'node:*');
const table = ban('Only the server may know the secret state.', '@plotpoint/table', '**/packages/table/**');
const protocol = ban('rules depends on nothing of ours.', '@plotpoint/protocol', '@plotpoint/protocol/*');
const server = ban('Nothing imports the server.', '**/server/**');
const app = ban('Nothing imports the app.', '@/*', '**/app/**');
const sockets = { regex: '^socket\\.io$', message: "Only server/sockets knows socket.io's server." };
const redis = { regex: '^(redis|@redis/.*)$', message: 'Only server/store knows Redis.' };

/** The arrows of docs/architecture.md: what the source in a folder may not import. */
const arrows = (folder, ...patterns) => ({
  files: [`${folder}/**/*.{ts,tsx}`],
  ignores: tests,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

/** The folders of packages/table, lowest first. Each takes values only from those before it, and types from any. */
const tableLayers = [
  'kernel',
  'feed',
  'requests',
  'pictures',
  'scenes',
  'characters',
  'checks',
  'saved-calls',
  'adventures',
  'fights',
  'items',
  'journal',
  'talk',
  'safety',
  'growth',
  'roster',
  'seats',
  'discord',
  'approvals',
  'undo',
  'evenings',
  'assembly',
];

const appLayers = [
  'browser',
  'ui',
  'table',
  'notes',
  'pictures',
  'checks',
  'builder',
  'items',
  'sheet',
  'party',
  'rules',
  'calling',
  'fight',
  'scenes',
  'adventures',
  'preparing',
  'journal',
  'finding',
  'feed',
  'dice',
  'chat',
  'record',
  'safety',
  'seats',
  'announcing',
  'front',
  'join',
  'pair',
  'tv',
  'stage',
  'screens',
  't',
];

/** A folder that is not listed counts as above all the others, so a new one must take its place to be used. */
const layered = (root, layers, ...patterns) =>
  layers.map((layer, index) =>
    arrows(`${root}/${layer}`, ...patterns, {
      regex: `^(\\.\\.|@)($|/(?!(${layers.slice(0, index + 1).join('|')})/))`,
      allowTypeImports: true,
      message: `${layer} may take values only from the folders below it, which eslint.config.js lists in order.`,
    }),
  );

export default defineConfig(
  globalIgnores(['**/.next', '**/out', 'dist', 'test-results', 'next-env.d.ts']),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: tests, extends: [typescript.configs.recommended] },
  {
    files: ['{app,packages,server}/**/*.{ts,tsx}'],
    ignores: tests,
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { files: ['app/**/*.{ts,tsx}'], extends: [hooks.configs.flat.recommended, accessibility.flatConfigs.recommended] },
  arrows('packages/rules', io, protocol, table, server, app, sockets, redis),
  arrows('packages/protocol', io, table, server, app, sockets, redis),
  arrows('packages/table', io, server, app, sockets, redis),
  layered('packages/table/src', tableLayers, io, server, app, sockets, redis),
  arrows('app', io, table, server, sockets, redis),
  layered('app', appLayers, io, table, server, sockets, redis),
  arrows('server', app, sockets, redis),
  arrows('server/sockets', app, redis),
  arrows('server/store', app, sockets),
  {
    files: ['packages/{rules,table}/**/*.ts'],
    ignores: tests,
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'The time is handed in.' },
        { object: 'Math', property: 'random', message: 'Dice and ids are handed in.' },
      ],
    },
  },
);
