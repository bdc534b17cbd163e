import { attributeRange, fullScore, levelWord, listed, modifierOf, signed, withAttribute } from '@plotpoint/rules';
import type { Steps } from './edits';
import { StepRow } from './step-row';

export function AttributeSteps(steps: Steps) {
  const { ruleset, sheet } = steps;
  return (
    <ul className="card divide-y py-1">
      {ruleset.attributes.map((attribute) => {
        const score = fullScore(sheet, attribute);
        const modified = ruleset.categories
          .filter(({ modifiedBy }) => modifiedBy === attribute.id)
          .map(({ name }) => name);
        const modifier = modifierOf(ruleset, score);
        const effect = modified.length > 0 && modifier !== 0 && `${signed(modifier)} to ${listed(modified)} skills`;
        return (
          <StepRow
            key={attribute.id}
            {...steps}
            label={attribute.name}
            note={[levelWord(attribute.levelWords, score), effect || attribute.covers].filter(Boolean).join(' · ')}
            score={score}
            range={attributeRange(ruleset, sheet.people, attribute)}
            sheetAt={(score) => withAttribute(sheet, attribute.id, score)}
          />
        );
      })}
    </ul>
  );
}
