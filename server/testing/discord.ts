import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

interface Reply {
  status: number;
  headers?: Record<string, string>;
  body?: object;
}

interface Post {
  content: string;
  allowed_mentions: { parse: string[]; users: string[] };
}

const PATH = '/api/webhooks/1234567890/a-secret_token';

/**
 * A stand-in for one Discord webhook, on loopback. As Discord's reference has it, it refuses an empty message and one of
 * over 2,000 characters, and answers with the message only when it is asked to wait.
 */
export async function standInDiscord() {
  const calls: { at: number; status: number }[] = [];
  const posts: Post[] = [];
  const script: (Reply | Promise<Reply | undefined>)[] = [];
  let always: Reply | undefined;

  const server = createServer(async (request, response) => {
    const at = performance.now();
    const post = (await json(request).catch(() => ({}))) as Post;
    const { pathname, searchParams } = new URL(request.url, 'http://discord.test');
    let reply = (await script.shift()) ?? always;
    if (pathname !== PATH) reply = { status: 404, body: { message: 'Unknown Webhook', code: 10015 } };
    if (!post.content?.trim() || post.content.length > 2000) reply = { status: 400, body: { code: 50035 } };
    reply ??= searchParams.get('wait') === 'true' ? { status: 200, body: { id: '1', ...post } } : { status: 204 };
    calls.push({ at, status: reply.status });
    if (reply.status < 300) posts.push(post);
    response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers });
    response.end(JSON.stringify(reply.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    origin,
    url: origin + PATH,
    calls,
    posts,
    lines: () => posts.flatMap(({ content }) => content.split('\n')),
    /** Its next answers. A promise holds one back. */
    next: (...replies: typeof script) => void script.push(...replies),
    isHolding: () => script.length === 0,
    /** Every answer from now on, or with nothing, its own again. */
    always: (reply?: Reply) => void (always = reply),
    close: () => server.close().closeAllConnections(),
  };
}
