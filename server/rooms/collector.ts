import { setFlagsFromString } from 'node:v8';

/** With fewer tables the heap is small, and collecting it more often would cost a seventh more processor time for little. */
const CROWD = 500;

let isTuned = false;

/**
 * Left alone, V8 lets a heap grow to four times what is live, and then marks it in tasks that commands queue behind.
 * Once a server has been crowded, its heap may grow by half, and marking is left to the collector's own threads.
 */
export function tuneCollectorFor(tables: number) {
  if (isTuned || tables < CROWD) return;
  isTuned = true;
  setFlagsFromString('--heap-growing-percent=50');
  setFlagsFromString('--no-incremental-marking-task');
}
