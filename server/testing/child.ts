import { spawn, type ChildProcess } from 'node:child_process';

const running = new Set<ChildProcess>();
process.once('exit', () => running.forEach((child) => child.kill('SIGKILL')));

export type Child = ReturnType<typeof startChild>;

/** A process whose output can be waited for, and which never outlives this one. */
export function startChild(command: string, args: string[], env: NodeJS.ProcessEnv = process.env) {
  const child = spawn(command, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  running.add(child);
  const text = { stdout: '', stderr: '' };
  const readers = new Set<() => void>();
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (chunk) => {
      text[stream] += chunk;
      readers.forEach((read) => read());
    });
  }
  child.once('error', (error) => (text.stderr += `Cannot run ${command}: ${error.message}. Is it installed?`));
  const exited = new Promise<number | null>((resolve) => child.once('close', resolve));
  void exited.then(() => running.delete(child));
  const output = () => text.stdout + text.stderr;

  return {
    pid: child.pid,
    text,
    output,
    /** The exit code, or null after a signal that was not handled. */
    exited,
    printed: (pattern: RegExp) =>
      new Promise<RegExpMatchArray>((resolve, reject) => {
        const read = () => {
          const match = output().match(pattern);
          if (match && readers.delete(read)) resolve(match);
        };
        readers.add(read);
        read();
        void exited.then(() => reject(new Error(`${command} ended before it printed ${pattern}:\n${output()}`)));
      }),
    freeze: () => void child.kill('SIGSTOP'),
    thaw: () => void child.kill('SIGCONT'),
    kill(signal: NodeJS.Signals = 'SIGKILL') {
      child.kill(signal);
      return exited;
    },
  };
}
