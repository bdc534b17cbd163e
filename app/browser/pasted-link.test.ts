import { expect, test } from 'vitest';
import { linkIn } from './pasted-link';

test.each([
  ['https://a-b.example/join/Abc123', 'https://a-b.example', '/join/Abc123'],
  ['Tonight at 8: <HTTPS://Table.example/join/Abc123>. Bring dice!', 'https://table.example', '/join/Abc123'],
  [' table.example/join/Abc123/?from=chat\n', 'https://table.example', '/join/Abc123'],
  ['192.168.1.20:3000/t/Tab1e#seat=T0ken', 'http://192.168.1.20:3000', '/t/Tab1e#seat=T0ken'],
  ['(http://[fd00::1]:3000/t/Tab1e?overlay#seat=T0ken)', 'http://[fd00::1]:3000', '/t/Tab1e?overlay#seat=T0ken'],
  ['javascript:alert(1)//t/Tab1e', undefined, '/t/Tab1e'],
  ['/join/Abc123', undefined, '/join/Abc123'],
])('%j leads to its table', (pasted, origin, path) => expect(linkIn(pasted)).toMatchObject({ origin, path }));

test.each(['', 'Abc123', 'https://table.example', 'https://table.example/join/'])('%j is no link', (pasted) =>
  expect(linkIn(pasted)).toBeUndefined(),
);
