import { gradesOf, type Move, type Ruleset } from '@plotpoint/rules';

/** What happens at each grade, best first. */
export function MoveResults({ ruleset, move }: { ruleset: Ruleset; move: Move }) {
  return gradesOf(ruleset)
    .toReversed()
    .map(({ id, name }) => {
      const text = move.results.find((result) => result.id === id)?.text;
      return (
        text && (
          <p key={id}>
            <bdi className="font-semibold">{name}:</bdi> <bdi className="typed">{text}</bdi>
          </p>
        )
      );
    });
}
