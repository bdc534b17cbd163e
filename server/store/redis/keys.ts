/*
 * What stands in braces is a hash tag, which keeps the keys of one script on one node of a cluster.
 *
 * plotpoint:{TABLE}:log         stream; an entry's id is its place, POSITION-MARK
 * plotpoint:{TABLE}:receipts    hash of a command's key to its answer
 * plotpoint:{TABLE}:records     hash
 * plotpoint:{TABLE}:pictures    hash
 * plotpoint:{TABLE}:snapshot    string
 * plotpoint:{TABLE}:presence    hash of a server's id to its connected seats
 * plotpoint:{TABLE}:lease       hash: which server posts to the table's webhook, and how far it has come
 * plotpoint:{TABLE}:wake        channel
 *
 * plotpoint:{@index}:layout     the version of this layout
 * plotpoint:{@index}:tables     set
 * plotpoint:{@index}:drafts     hash of a table's id to the server that is writing or removing it
 * plotpoint:{@index}:foundings  hash of the receipts of requests that made tables
 * plotpoint:{@index}:servers    sorted set of servers by the time at which they count as dead
 * plotpoint:{@index}:held       hash of TABLE/KIND to bytes, and their sum
 * plotpoint:{@index}:pin:NAME   string that expires
 */
export const TABLE_PARTS = ['log', 'receipts', 'records', 'pictures', 'snapshot', 'presence', 'lease', 'wake'] as const;

export const tableKey = (table: string, part: (typeof TABLE_PARTS)[number]): string => `plotpoint:{${table}}:${part}`;

export const indexKey = (part: 'layout' | 'tables' | 'drafts' | 'foundings' | 'servers' | 'held'): string =>
  `plotpoint:{@index}:${part}`;

export const pinKey = (name: string): string => `plotpoint:{@index}:pin:${name}`;

export const tagOf = (key: string): string => key.slice(0, key.indexOf('}'));
