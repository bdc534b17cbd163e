import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** What one start of the stand-in does: opens a tunnel under this host name, or fails, or never answers. */
type Life = `${string}.test` | 'fail' | 'hang';

// As cloudflared's own source has it: a failure is a line on standard error and code 1; the metrics port opens once
// there is a host name; and /ready is 503 while there is no line to Cloudflare.
const STAND_IN = `
const { appendFileSync, existsSync, readFileSync } = require('node:fs');
const args = process.argv.slice(2);
const flag = (name) => args[args.indexOf(name) + 1];
appendFileSync(__dirname + '/starts', JSON.stringify({ pid: process.pid, args, url: flag('--url') }) + '\\n');
const life = lives[readFileSync(__dirname + '/starts', 'utf8').trim().split('\\n').length - 1] ?? lives.at(-1);
if (life === 'fail') {
  console.error('INF Requesting new quick Tunnel...\\nfailed to request quick Tunnel: no such host');
  process.exitCode = 1;
} else if (life === 'hang') {
  process.on('SIGTERM', () => {});
  setInterval(() => {}, 1000);
} else {
  const [host, port] = flag('--metrics').split(':');
  require('node:http').createServer(({ url }, response) => {
    if (url === '/ready') response.writeHead(existsSync(__dirname + '/offline') ? 503 : 200).end('{}');
    else if (url === '/quicktunnel') response.end(JSON.stringify({ hostname: life }));
    else response.writeHead(404).end();
  }).listen(port, host);
}`;

/**
 * Puts a stand-in for cloudflared in a folder. It reaches no other host and carries nothing: a test plays Cloudflare's
 * part by sending its requests to the `url` of a start.
 */
export function standInCloudflared(folder: string, ...lives: Life[]) {
  const program = join(folder, 'cloudflared');
  const [starts, offline] = [join(folder, 'starts'), join(folder, 'offline')];
  writeFileSync(program, `#!${process.execPath}\nconst lives = ${JSON.stringify(lives)};${STAND_IN}`, { mode: 0o755 });
  return {
    program,
    folder,
    starts: (): { pid: number; args: string[]; url: string }[] =>
      existsSync(starts)
        ? readFileSync(starts, 'utf8')
            .split('\n')
            .slice(0, -1)
            .map((line) => JSON.parse(line))
        : [],
    loseLine: () => writeFileSync(offline, ''),
    findLine: () => rmSync(offline),
  };
}
