import { readFileSync } from 'node:fs';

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

/** The processor time that a process has had, in milliseconds. */
export function cpuTime(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) * 10;
}
