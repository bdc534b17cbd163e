import type { Logger } from 'pino';
import type { Store } from './store';

export interface Health {
  readonly isUp: boolean;
  /** Asks the store now. */
  check(): Promise<boolean>;
  onChange(listener: () => void): void;
  stop(): void;
}

const CHECK_MS = 1000;

/** Keeps asking whether the store takes writes, so that pages learn of an outage before anyone taps. */
export function watchHealth(store: Store, log: Logger): Health {
  const listeners: (() => void)[] = [];
  let isUp = true;
  let isStopped = false;
  let checking: Promise<boolean> | undefined;

  function conclude(failure?: Error) {
    checking = undefined;
    if (isUp === !failure || isStopped) return !failure;
    isUp = !failure;
    if (failure) log.error({ cause: failure.message }, 'The store is not answering, or refuses writes');
    else log.info('The store is answering again');
    for (const listener of listeners) listener();
    return isUp;
  }

  const check = () => (checking ??= store.ping().then(() => conclude(), conclude));
  const timer = setInterval(() => void check(), CHECK_MS);

  return {
    get isUp() {
      return isUp;
    },
    check,
    onChange: (listener) => void listeners.push(listener),
    stop() {
      isStopped = true;
      clearInterval(timer);
    },
  };
}
