import { fileURLToPath } from 'node:url';
import { run } from './cli/run';
import { pagesIn } from './http/pages';

await run(() => pagesIn(fileURLToPath(new URL('pages', import.meta.url))));
