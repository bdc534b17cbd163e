import { setTimeout } from 'node:timers/promises';

/** Waits for a state that sends no event of its own, such as another process's. The limit only guards against hanging. */
export async function until<T>(look: () => T | Promise<T>): Promise<NonNullable<T>> {
  const limit = Date.now() + 45_000;
  for (;;) {
    const found = await look();
    if (found) return found;
    if (Date.now() > limit) throw new Error(`This never came true: ${look}`);
    await setTimeout(20);
  }
}
