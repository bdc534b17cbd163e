import compress from '@fastify/compress';
import helmet from '@fastify/helmet';
import { IDEMPOTENCY_HEADER, statusOf } from '@plotpoint/protocol';
import { isRefused, refuse, type Refused } from '@plotpoint/rules';
import fastify, { type FastifyError, type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { FAULT, STORE_DOWN } from '../refusals';
import { Unreadable, Vanished } from '../rooms/entries';
import { hashOf, intentionsOf } from '../rooms/secrets';
import type { Services } from '../services';
import { isTunnelled, visitorOf } from '../share/door';
import { Outage } from '../store/store';
import { callerOf, isOwnOrigin } from './addresses';
import type { Pages } from './pages';
import { answerIfPermitted } from './permissions';
import { previewOf } from './preview';
import type { Exchange } from './route';
import { routes } from './routes';

const FOREIGN_ORIGIN = refuse(
  'forbidden',
  'This request comes from a page of another site. If a proxy stands in front of this server, set --public-url.',
  'foreign-origin',
);
const NO_ROUTE = refuse('not-found', 'There is no such route.', 'no-such-route');
const BAD_KEY = refuse(
  'invalid',
  'An Idempotency-Key must be a random string of 16 to 255 visible ASCII characters, such as a UUID.',
  'bad-idempotency-key',
);

/** Long enough for the largest backup on a slow line. */
const REQUEST_MS = 60 * 60_000;

function sendRefusal(reply: FastifyReply, { refusal }: Refused, status = statusOf[refusal.code]) {
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  if (status === 429 || status === 503) reply.header('retry-after', '1');
  // A file's headers may be set already, where its stream failed before the first byte.
  return reply.code(status).removeHeader('content-disposition').type('application/json').send({ refusal });
}

const callerAt = ({ raw, ip }: FastifyRequest) => callerOf((isTunnelled(raw) ? visitorOf(raw) : undefined) ?? ip);

function exchangeOf(services: Services, request: FastifyRequest, reply: FastifyReply): Exchange | Refused {
  const params = request.params as Record<string, string | undefined>;
  const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
  const key = request.method === 'POST' ? request.headers[IDEMPOTENCY_HEADER]?.toString() : undefined;
  if (key !== undefined && !/^[!-~]{16,255}$/.test(key)) return BAD_KEY;
  const route = JSON.stringify([request.routeOptions.url, params]);
  const reader = new AbortController();
  reply.raw.once('close', () => reader.abort());
  return {
    ...services,
    signal: reader.signal,
    intentionAt: intentionsOf(key, route),
    request: request.raw,
    query: new URLSearchParams(/\?.*/.exec(request.url)?.[0]),
    caller: callerAt(request),
    hash: hashOf(token),
    param: (name) => params[name] ?? '',
  };
}

export async function createApp(services: Services, pages: Pages | undefined): Promise<FastifyInstance> {
  const { settings, metrics, log } = services;
  const sendMissing = (request: FastifyRequest, reply: FastifyReply) =>
    pages && !request.url.startsWith('/api/') ? pages.sendMissing(request, reply) : sendRefusal(reply, NO_ROUTE);

  const app = fastify({
    trustProxy: settings.trustedProxies.length > 0 && settings.trustedProxies,
    requestTimeout: REQUEST_MS,
    // A mangled link should reach the refusal or the page that explains it.
    routerOptions: { maxParamLength: 2000 },
    frameworkErrors: (_error, request, reply) => void sendMissing(request, reply),
  });

  // Routes read their own bodies, after the permission is checked and whatever type the sender gave them.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _body, done) => done(null));
  app.addHook('onRequest', (request, _reply, done) => {
    delete request.raw.headers['content-type'];
    done();
  });
  // A sender that is still uploading reads no answer until the rest has been taken from it.
  app.addHook('onResponse', (request, reply, done) => {
    request.raw.resume();
    const route = request.routeOptions.url;
    if (route?.startsWith('/api/')) metrics.requests.inc({ route, status: reply.statusCode });
    done();
  });

  await app.register(helmet, {
    contentSecurityPolicy: pages?.policy !== false && {
      useDefaults: false,
      directives: pages?.policy ?? { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
    },
    referrerPolicy: { policy: 'no-referrer' },
    xFrameOptions: { action: 'deny' },
    // These three need HTTPS, which a home network lacks; a proxy that has it can add them.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });

  await app.register(compress, { global: false });

  app.setErrorHandler((error: FastifyError, request, reply) => {
    // The reader has left, so there is nobody to tell.
    if (error.name === 'AbortError') return reply.code(499).send();
    if (error instanceof Outage) return sendRefusal(reply, STORE_DOWN);
    if (error instanceof Unreadable)
      return sendRefusal(reply, refuse('unavailable', error.message, 'unreadable-entry'));
    if (error instanceof Vanished) return sendRefusal(reply, refuse('conflict', error.message, 'changed-meanwhile'));
    if (error.statusCode && error.statusCode < 500) {
      return sendRefusal(reply, refuse('invalid', 'The request is not valid.', 'bad-request'), error.statusCode);
    }
    // The route's pattern, since the URL itself may hold an invite.
    log.error({ err: error, route: request.routeOptions.url }, 'A request failed');
    return sendRefusal(reply, FAULT, 500);
  });

  app.setNotFoundHandler(sendMissing);

  for (const route of routes) {
    app.route({
      method: route.method,
      url: route.path,
      compress: route.isCompressed ? { threshold: 1024 } : false,
      async handler(request, reply) {
        reply.header('cache-control', 'no-store');
        if (!isOwnOrigin(request.headers, services)) return sendRefusal(reply, FOREIGN_ORIGIN);
        const exchange = exchangeOf(services, request, reply);
        const answer = isRefused(exchange) ? exchange : await answerIfPermitted(route, exchange);
        if (isRefused(answer)) return sendRefusal(reply, answer);
        const { status = 200, headers = {}, body } = answer;
        return reply.code(status).headers(headers).send(body);
      },
    });
  }

  await pages?.serve(app, (request, invite) => previewOf({ ...services, caller: callerAt(request) }, invite));
  await app.ready();
  return app;
}
