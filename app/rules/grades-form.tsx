import { Toggle } from '@/ui/fields';
import { gradesOf, type Grade, type Ruleset } from '@plotpoint/rules';
import { gradeRange, marginName } from './check-rules';
import { Count, Items, ListFault, named, Pairs, Picked, type PartProps } from './form-parts';

const verdicts = [
  { value: 'failure' as const, name: 'A failure' },
  { value: 'tie' as const, name: 'A tie' },
  { value: 'success' as const, name: 'A success' },
];

/** The worst grade takes all that is below the next, and a move lets go of its text for a grade that is gone. */
function withGrades({ moves }: Ruleset, given: Grade[]): Partial<Ruleset> {
  const grades = given.map((grade, index): Grade =>
    index > 0 ? grade : { ...grade, from: null, countsAs: 'failure' },
  );
  const ids = new Set(gradesOf({ grades }).map(({ id }) => id));
  return { grades, moves: moves.map((move) => ({ ...move, results: move.results.filter(({ id }) => ids.has(id)) })) };
}

export function GradesForm({ rules, change }: PartProps) {
  const { grades } = rules;
  /** Not while a number is being typed, which would move its field from under the caret. */
  function putInOrder() {
    const sorted = grades.toSorted((a, b) => (a.from ?? -Infinity) - (b.from ?? -Infinity) || 0);
    const isTyped = grades.slice(1).every(({ from }) => Number.isFinite(from));
    if (isTyped && sorted.some((grade, index) => grade !== grades[index])) change({ grades: sorted });
  }
  return (
    <>
      <Toggle
        label="Outcomes have grades"
        hint="Such as a partial success, or a critical."
        value={grades.length > 0}
        onChange={(on) => change(withGrades(rules, on ? gradesOf(rules) : []))}
      />
      {grades.length === 0 ? (
        <ListFault at="grades" />
      ) : (
        <div className="stack gap-1" onBlur={putInOrder}>
          <p className="hint">Worst first. They go by {marginName(rules)}.</p>
          <Items
            at="grades"
            noun="grade"
            items={grades}
            asideOf={(_, index) => gradeRange(rules, index).replace(/.*NaN.*/, '')}
            onChange={(next) => change(withGrades(rules, next))}
            create={(name): Grade => ({
              ...named(name, grades),
              from: (grades.at(-1)?.from ?? 0) + 1,
              countsAs: 'success',
            })}
          >
            {(grade, change) =>
              grade === grades[0] ? (
                <p className="hint">The worst grade is a failure, and takes all that is below the next.</p>
              ) : (
                <Pairs>
                  <Count at="from" label="Starts at" value={grade.from ?? NaN} onChange={(from) => change({ from })} />
                  <Picked
                    at="countsAs"
                    label="Counts as"
                    options={verdicts}
                    value={grade.countsAs}
                    onChange={(countsAs) => change({ countsAs })}
                  />
                </Pairs>
              )
            }
          </Items>
        </div>
      )}
    </>
  );
}
