/** A join link or a seat link. Its `origin` is missing where only the end of it was pasted. */
export type PastedLink = { origin?: string; path: string } & ({ invite: string } | { table: string; token?: string });

const LINK =
  /(?:(https?:\/\/)?([\w.-]+(?::\d+)?|\[[\da-f:]+\](?::\d+)?))?\/(?:join\/(\w+)|t\/(\w+)\/?(\?[\w=&]*)?(?:#seat=(\w+))?)/i;

/** Finds the link in whatever came with it from a chat: a sentence, brackets, or no `https://`. */
export function linkIn(pasted: string): PastedLink | undefined {
  const [, scheme, host, invite, table, query = '', token] = LINK.exec(pasted) ?? [];
  // A name is taken to have a certificate, and a number or a port to be a laptop at home.
  const guessed = /^[\d.]+$|:/.test(host ?? '') ? 'http://' : 'https://';
  const origin = host && `${scheme ?? guessed}${host}`.toLowerCase();
  if (invite) return { origin, invite, path: `/join/${invite}` };
  return table ? { origin, table, token, path: `/t/${table}${query}${token ? `#seat=${token}` : ''}` } : undefined;
}
