import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import staticFiles from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

/** The interface: the static export, or in development Next itself. */
export interface Pages {
  build?: string;
  /** The directives of the content security policy, or false for none. */
  policy: Record<string, string[]> | false;
  /** `preview` gives the tags for the head of a join link's page. */
  serve(app: FastifyInstance, preview: (request: FastifyRequest, invite: string) => Promise<string>): Promise<void>;
  /** Answers a browser's request that no route took. */
  sendMissing(request: FastifyRequest, reply: FastifyReply): unknown;
}

/** A static export has one page for all the links under each of these; the page reads the rest from `location`. */
export const LINK_PAGES = ['join', 't'];

/** The exported pages in a folder, if they are there. */
export function pagesIn(folder: string): Pages | undefined {
  if (!existsSync(join(folder, 'index.html'))) return undefined;
  const textOf = (name: string) => (existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : '');
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const missing = textOf('404.html');

  return {
    build: textOf('build.txt').trim() || undefined,
    policy: policyFor(names.filter((name) => name.endsWith('.html')).map(textOf)),
    async serve(app, preview) {
      await app.register(staticFiles, {
        root: folder,
        // A route for each file that is there, so no other path ever reaches the disk.
        wildcard: false,
        globIgnore: ['**/*.br', '**/*.gz'],
        preCompressed: true,
        cacheControl: false,
        setHeaders(reply, path) {
          const isHashed = path.includes(`${sep}_next${sep}static${sep}`);
          reply.header('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
          reply.header('vary', 'accept-encoding');
        },
      });
      const joining = textOf('join.html');
      app.get('/join/:invite', { compress: { threshold: 1024 } }, async (request, reply) => {
        // A link that was pasted from a sentence may have brought its punctuation along.
        const tags = await preview(request, /^\/join\/(\w*)/.exec(request.url)?.[1] ?? '');
        reply.type('text/html; charset=utf-8').header('cache-control', 'no-store');
        return joining.replace('</head>', () => `${tags}</head>`);
      });
      for (const name of names.filter((each) => /^(?!index|404|_)[\w-]+\.html$/.test(each))) {
        const page = name.replace('.html', '');
        const paths = LINK_PAGES.includes(page) ? [`/${page}`, `/${page}/*`] : [`/${page}`];
        for (const path of paths) app.get(path, (_request, reply) => reply.sendFile(name));
      }
    },
    sendMissing: (_request, reply) => reply.code(404).type('text/html; charset=utf-8').send(missing),
  };
}

function hashesOf(tag: 'script' | 'style', pages: string[]) {
  const inline = new RegExp(`<${tag}\\b[^>]*>(.*?)</${tag}>`, 'gs');
  const texts = pages.flatMap((page) => Array.from(page.matchAll(inline), ([, text = '']) => text)).filter(Boolean);
  return [...new Set(texts)].map((text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`);
}

/** Nothing loads from another host, and the only inline scripts that run are the export's own. */
const policyFor = (pages: string[]) => ({
  defaultSrc: ["'self'"],
  scriptSrc: ["'self'", ...hashesOf('script', pages)],
  styleSrc: ["'self'", ...hashesOf('style', pages)],
  styleSrcAttr: ["'unsafe-inline'"],
  // Pictures are fetched with the seat's token and shown as blobs.
  imgSrc: ["'self'", 'blob:', 'data:'],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  formAction: ["'self'"],
  frameAncestors: ["'none'"],
});
