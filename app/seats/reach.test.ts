import { expect, test } from 'vitest';
import { reachOf } from './reach';

test.each([
  ['computer', 'http://localhost:3000 http://127.0.0.1 http://[::1]:3000'],
  ['network', 'http://192.168.1.20:3000 http://10.0.0.2 http://172.20.1.1 http://laptop:3000 http://laptop.local'],
  ['anywhere', 'https://table.example.org http://203.0.113.7:3000 http://172.32.0.1 http://10.example.org'],
])('links that work from this %s', (reach, origins) => {
  for (const origin of origins.split(' ')) expect(reachOf(origin), origin).toBe(reach);
});
