/** Places on a three by three grid, by face. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface Props {
  face: number;
  sides: number | 'F' | undefined;
  /** What became of it in a formula, such as `dropped`. */
  mark?: string;
  tumbles?: boolean;
}

/** It shows its final face from the first frame, so the tumble never delays a result. */
export function Die({ face, sides, mark, tumbles }: Props) {
  const pips = sides === 6 ? PIPS[face - 1] : undefined;
  const text = sides === 'F' ? ['−', '', '+'][face + 1] : String(face);
  const isOut = mark === 'dropped' || mark === 'rerolled';
  return (
    <svg
      viewBox="0 0 32 32"
      role="img"
      aria-label={mark ? `${face}, ${mark}` : String(face)}
      className={`size-[1.7em] shrink-0 fill-current ${tumbles ? 'animate-tumble' : ''} ${isOut ? 'text-soft' : 'text-ink'}`}
    >
      <rect
        {...{ x: 2, y: 2, width: 28, height: 28, rx: 7 }}
        strokeWidth={mark && !isOut ? 3.5 : 1.5}
        className={mark && !isOut ? 'fill-glow stroke-accent' : 'fill-card stroke-current'}
      />
      {pips?.map((place) => (
        <circle key={place} cx={9 + (place % 3) * 7} cy={9 + Math.floor(place / 3) * 7} r="2.7" />
      )) ?? (
        <text
          x="16"
          y="17"
          textAnchor="middle"
          dominantBaseline="middle"
          fontSize={face > 99 ? 11 : 17}
          fontWeight="700"
        >
          {text}
        </text>
      )}
      {isOut && <path d="M3 29L29 3" strokeWidth="2" className="stroke-current" />}
    </svg>
  );
}
