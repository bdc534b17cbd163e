import { openEmbeddedStore } from './embedded/embedded-store';
import type { RedisAddress } from './redis/link';
import { openRedisStore } from './redis/redis-store';
import type { Store } from './store';

export type StoreLocation = { redis: RedisAddress } | { folder: string };

/** Rejects with one sentence that says what to do. A Redis that is absent is never replaced by the other store. */
export const openStore = (location: StoreLocation): Promise<Store> =>
  'redis' in location ? openRedisStore(location.redis) : openEmbeddedStore(location.folder);
