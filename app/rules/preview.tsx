import { GradeChances } from '@/checks/chances';
import { OutcomeRow } from '@/checks/outcome';
import { Button } from '@/ui/button';
import { Stepper } from '@/ui/stepper';
import {
  chancesOf,
  effortOf,
  gradeOf,
  gradesOf,
  limits,
  numberText,
  rollFor,
  scoreText,
  usualDifficulty,
  type Ruleset,
} from '@plotpoint/rules';
import { Dices } from 'lucide-react';
import { use, useState } from 'react';
import { RuleFault } from './form-parts';

/** A check under the rules as they stand in the form. Nothing of it leaves the page. */
export function CheckPreview({ rules }: { rules: Ruleset }) {
  const fault = use(RuleFault);
  const [picked, pick] = useState<{ score?: number; difficulty?: number }>({});
  // As fractions, so that the same luck can be shown on whatever dice the form comes to have.
  const [luck, setLuck] = useState<number[]>();

  const { dice, hasDifficulty, lowestScore, lowestDifficulty } = rules;
  const score = Math.max(lowestScore, picked.score ?? (rules.attributes[0]?.base ?? 0) + 1);
  const difficulty = hasDifficulty ? Math.max(lowestDifficulty, picked.difficulty ?? usualDifficulty(rules) ?? 3) : 0;
  return (
    <section
      aria-label="Preview of a check"
      className="stack sticky -bottom-4 gap-1.5 rounded-lg border bg-paper p-2 shadow-lifted short:static"
    >
      <div className="wrap items-end gap-x-4">
        <div>
          <h3 className="eyebrow">Preview: score</h3>
          <Stepper
            repeats
            label="the score"
            canLower={score > lowestScore}
            canRaise={score < limits.score}
            onStep={(by) => pick({ ...picked, score: score + by })}
          >
            {Number.isFinite(score) && scoreText(rules, score)}
          </Stepper>
        </div>
        {hasDifficulty && (
          <div>
            <h3 className="eyebrow">Difficulty</h3>
            <Stepper
              repeats
              label="the difficulty"
              canLower={difficulty > lowestDifficulty}
              canRaise={difficulty < limits.score}
              onStep={(by) => pick({ ...picked, difficulty: difficulty + by })}
            >
              {Number.isFinite(difficulty) && numberText(difficulty)}
            </Stepper>
          </div>
        )}
        {dice && (
          <Button
            icon={Dices}
            className="ml-auto max-sm:hidden"
            onClick={() => setLuck(Array.from({ length: limits.checkDice }, Math.random))}
          >
            Try a roll
          </Button>
        )}
      </div>
      <div role="status" className="stack gap-1">
        {fault ? (
          <p className="hint">The odds show once the rules make sense.</p>
        ) : (
          <Odds {...{ rules, score, difficulty, luck }} />
        )}
      </div>
    </section>
  );
}

function Odds({
  rules,
  score,
  difficulty,
  luck,
}: {
  rules: Ruleset;
  score: number;
  difficulty: number;
  luck?: number[];
}) {
  const { dice, grades } = rules;
  const terms = { score, modifier: 0, bonus: 0 };
  const task = { procedure: rules, terms, difficulty };
  const { chance, chances = { failure: 1 - chance, success: chance } } = chancesOf(task);
  const left = [...(luck ?? [])];
  const faces = luck && rollFor(rules, terms, (sides) => 1 + Math.floor(sides * (left.pop() ?? 0)));
  const { countsAs: status, name } = gradeOf(task, { dice: faces });
  const { total } = effortOf(rules, terms, { dice: faces });
  const sample = { status, dice: faces, total, terms, gradeName: grades.length > 0 ? name : undefined };
  return (
    <>
      <GradeChances grades={gradesOf(rules)} chances={chances} />
      {faces && <OutcomeRow outcome={sample} dice={dice} />}
    </>
  );
}
