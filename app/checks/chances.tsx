import { chanceText, type Grade } from '@plotpoint/rules';

const colours = { failure: 'bg-bad', tie: 'bg-edge', success: 'bg-good' };

/** Grades that count alike share a colour, which is strongest at the two ends. */
function swatchOf(grades: Grade[], grade: Grade) {
  const alike = grades.filter(({ countsAs }) => countsAs === grade.countsAs);
  const place = grade.countsAs === 'failure' ? alike.length - alike.indexOf(grade) : alike.indexOf(grade) + 1;
  return { className: colours[grade.countsAs], opacity: 0.25 + (0.75 * place) / alike.length };
}

/** Each grade's chance, as a bar and in words. */
export function GradeChances({ grades, chances }: { grades?: Grade[]; chances?: Record<string, number> }) {
  if (!grades || !chances) return null;
  const parts = grades.map((grade) => ({ ...grade, ...swatchOf(grades, grade), chance: chances[grade.id] ?? 0 }));
  return (
    <div className="stack w-full gap-1">
      <div aria-hidden className="flex h-1.5 gap-px overflow-hidden rounded-full">
        {parts.map(({ id, className, opacity, chance }) => (
          <span key={id} className={className} style={{ opacity, flexGrow: chance }} />
        ))}
      </div>
      <p className="wrap gap-x-2.5 gap-y-0 text-xs">
        {parts.map(({ id, name, className, opacity, chance }) => (
          <span key={id} className="row gap-1">
            <span className={`size-2 shrink-0 rounded-full ${className}`} style={{ opacity }} />
            <bdi className="text-soft">{name}</bdi> <strong>{chanceText(chance)}</strong>{' '}
          </span>
        ))}
      </p>
    </div>
  );
}
