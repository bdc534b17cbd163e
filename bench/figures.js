import { readdirSync, readFileSync } from 'node:fs';

/** `--brief` is for a quick look: shorter runs, and fewer of them. */
export const isBrief = process.argv.includes('--brief');
export const sized = (full, brief) => (isBrief ? brief : full);

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (values) => quantile(values, 0.5);

export const shown = (value) => value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
export const times = (value, base) => `${(value / base).toFixed(2)}x`;

export function printTable(title, columns, rows) {
  const line = (cells) => `| ${cells.map((cell) => (typeof cell === 'number' ? shown(cell) : cell)).join(' | ')} |`;
  console.log(`\n## ${title}\n\n${[columns, columns.map(() => '---'), ...rows].map(line).join('\n')}`);
}

/** In milliseconds. */
export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The most memory that a process has had, in MB. */
export const peakMemory = (pid) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024;

/** The processor time that the threads of a process have had, in milliseconds. */
export function cpuTime(pid) {
  const nanoseconds = (thread) => parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8'));
  return readdirSync(`/proc/${pid}/task`).reduce((sum, thread) => sum + nanoseconds(thread), 0) / 1e6;
}
