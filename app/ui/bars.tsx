export interface Bar {
  label: string;
  value: number;
  /** Drawn as a tick across the bar. */
  expected?: number;
  dim?: boolean;
}

const MOST_LABELS = 13;

/** A small bar chart. `summary` says in words what it shows. */
export function Bars({ bars, summary }: { bars: Bar[]; summary: string }) {
  const top = Math.max(...bars.map(({ value, expected = 0 }) => Math.max(value, expected)));
  const height = (value: number) => `${(100 * value) / top}%`;
  const labelEvery = Math.ceil(bars.length / MOST_LABELS);
  return (
    <div role="img" aria-label={summary} className="flex h-28 gap-px px-2 pb-5">
      {bars.map(({ label, value, expected, dim }, index) => (
        <div key={index} className="relative flex flex-1 items-end justify-center border-b border-edge">
          <div
            className={`w-full max-w-10 rounded-t-sm ${dim ? 'bg-edge/50' : 'bg-accent'}`}
            style={{ height: height(value) }}
          />
          {expected !== undefined && (
            <div className="absolute w-full border-t-2 border-ink" style={{ bottom: height(expected) }} />
          )}
          {index % labelEvery === 0 && (
            <span className="absolute top-full text-xs whitespace-nowrap text-soft">{label}</span>
          )}
        </div>
      ))}
    </div>
  );
}
