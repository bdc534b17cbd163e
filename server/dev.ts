import { fileURLToPath } from 'node:url';
import next from 'next';
import { run } from './cli/run';
import { LINK_PAGES, type Pages } from './http/pages';

Object.assign(process.env, { NODE_ENV: 'development', NEXT_TELEMETRY_DISABLED: '1' });

/** Next itself, with hot reload, answers whatever the API does not. */
async function livePages(): Promise<Pages> {
  const app = next({ dev: true, dir: fileURLToPath(new URL('..', import.meta.url)) });
  await app.prepare();
  const handle = app.getRequestHandler();
  const link = new RegExp(`^/(${LINK_PAGES.join('|')})/[^?]*`);
  return {
    policy: false,
    serve: () => Promise.resolve(),
    sendMissing({ raw }, reply) {
      raw.url = raw.url?.replace(link, '/$1');
      return handle(raw, reply.hijack().raw);
    },
  };
}

await run(livePages);
// Next's file watchers would keep the process alive.
process.exit();
