import { createServer } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Rooms } from './rooms/rooms';
import type { Health } from './store/health';

export type Metrics = ReturnType<typeof createMetrics>;

/** No label names a table, a seat or an address. */
export function createMetrics(rooms: Rooms, health: Health) {
  const registry = new Registry();
  const about = (name: string, help: string) => ({ name: `plotpoint_${name}`, help, registers: [registry] });
  const reading = (name: string, help: string, read: () => number) => {
    const gauge: Gauge = new Gauge({ ...about(name, help), collect: () => gauge.set(read()) });
  };
  reading('tables_in_memory', 'Tables that this server has loaded.', () => rooms.size);
  reading('store_up', 'Whether the store takes writes.', () => Number(health.isUp));

  return {
    registry,
    sockets: new Gauge(about('sockets', 'Connected sockets.')),
    stalledReaders: new Counter(about('stalled_readers_total', 'Sockets that were dropped for not reading.')),
    commandSeconds: new Histogram({
      ...about('command_seconds', 'From receiving a command to acknowledging it.'),
      buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5],
    }),
    refusals: new Counter({ ...about('refused_commands_total', 'Commands that were refused.'), labelNames: ['code'] }),
    requests: new Counter({ ...about('requests_total', 'Answers of the HTTP API.'), labelNames: ['route', 'status'] }),
  };
}

/** A server of its own, so that the public port never has the metrics. */
export function metricsServer({ registry }: Metrics) {
  collectDefaultMetrics({ register: registry });
  return createServer((request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') response.writeHead(404).end('The metrics are at /metrics.\n');
    else {
      registry.metrics().then(
        (text) => response.writeHead(200, { 'content-type': registry.contentType }).end(text),
        () => response.writeHead(500).end(),
      );
    }
  });
}
