import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { connect, startTable } from '../testing/client';
import { testServer } from '../testing/server';

test('behind a proxy that never answers an upgrade, a page plays by polling', async () => {
  const server = await testServer();
  const proxy = createServer((request, response) => {
    const { method, headers } = request;
    const onward = forward(server.url + request.url, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });
  proxy.on('upgrade', (_request, socket) => socket.on('error', () => undefined).on('end', () => socket.destroy()));
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());

  const gm = await connect(
    { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}` },
    await startTable(server),
  );
  expect(await gm.send({ type: 'say', text: 'Slowly does it' })).toMatchObject({ ok: true });
});
