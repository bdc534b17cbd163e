import { expect, test } from 'vitest';
import { callerOf, localUrl, networkUrl } from './addresses';

const at = (address: string) => ({ address, port: 3000, family: '' });
const links = (byName: Record<string, string>) =>
  Object.fromEntries(
    Object.entries(byName).map(([name, address]) => [name, [{ address, family: 'IPv4', internal: name === 'lo' }]]),
  ) as never;

test('the network address is the home network, ahead of containers and VPNs', () => {
  const laptop = {
    lo: '127.0.0.1',
    docker0: '172.17.0.1',
    vboxnet0: '192.168.56.1',
    eth0: '169.254.3.4',
    wlan0: '10.0.0.7',
  };
  expect(networkUrl(at('::'), links(laptop))).toBe('http://10.0.0.7:3000');
  expect(networkUrl(at('0.0.0.0'), links({ lo: '127.0.0.1' }))).toBeUndefined();
});

test('a server that listens on one address is found only there', () => {
  const home = links({ wlan0: '192.168.1.5' });
  expect(networkUrl(at('127.0.0.1'), home)).toBeUndefined();
  expect(networkUrl(at('fd00::5'), home)).toBe('http://[fd00::5]:3000');
  expect([localUrl(at('::')), localUrl(at('127.0.0.1'))]).toEqual(['http://localhost:3000', 'http://127.0.0.1:3000']);
});

test('one IPv6 network is one caller, and an IPv4 address is the same however it arrives', () => {
  expect(callerOf('2001:db8::1')).toBe(callerOf('2001:0DB8:0:0:aaaa:bbbb:cccc:dddd'));
  expect(callerOf('2001:db8:0:1::1')).not.toBe(callerOf('2001:db8::1'));
  expect(callerOf('::ffff:192.0.2.1')).toBe('192.0.2.1');
  expect(callerOf('::ffff:c000:201')).toBe('192.0.2.1');
  expect(callerOf('fe80::1%eth0')).toBe(callerOf('fe80::2'));
  expect(callerOf('unknown')).toBe('unknown');
});
