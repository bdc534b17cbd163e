import { baseOf, fullScore, type Ruleset, type Sheet } from '@plotpoint/rules';

/** What every part of the builder is given. */
export interface Steps {
  ruleset: Ruleset;
  sheet: Sheet;
  /** Whether the rules' prices and ranges apply. */
  isPriced: boolean;
  onChange: (sheet: Sheet) => void;
}

/** Each attribute keeps its distance from its base, and so its price. */
export function withPeople(ruleset: Ruleset, sheet: Sheet, people: string | undefined): Sheet {
  const moved = ruleset.attributes.map((attribute): [string, number] => {
    const shift = baseOf(ruleset, people, attribute) - baseOf(ruleset, sheet.people, attribute);
    return [attribute.id, Math.max(attribute.minimum, fullScore(sheet, attribute) + shift)];
  });
  return { ...sheet, people, attributes: { ...sheet.attributes, ...Object.fromEntries(moved) } };
}
