import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

/** `--brief` is for a quick look: shorter runs, and fewer of them. */
export const isBrief = process.argv.includes('--brief');
export const sized = (full, brief) => (isBrief ? brief : full);

/** `--write` puts the figures in the manual as well. */
export const isWriting = process.argv.includes('--write');
export const MANUAL = new URL('../docs/performance.md', import.meta.url);

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (values) => quantile(values, 0.5);

export const shown = (value) => value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
export const times = (value, base) => `${(value / base).toFixed(2)}x`;

/** A table's place in the manual is under a comment with its title. */
function writeTable(title, table) {
  const mark = `<!-- ${title} -->\n\n`;
  const [before, after] = readFileSync(MANUAL, 'utf8').split(mark);
  if (after === undefined) throw new Error(`The manual has no place for “${title}”.`);
  writeFileSync(MANUAL, `${before}${mark}${table}\n\n${after.replace(/^(\|.*\n)*/, '')}`);
}

export function printTable(title, columns, rows) {
  const line = (cells) => `| ${cells.map((cell) => (typeof cell === 'number' ? shown(cell) : cell)).join(' | ')} |`;
  const table = [columns, columns.map(() => '---'), ...rows].map(line).join('\n');
  console.log(`\n## ${title}\n\n${table}`);
  if (isWriting) writeTable(title, table);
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
