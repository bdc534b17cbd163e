import type { Ruleset, Sheet } from '@plotpoint/rules';

/** What every part of the builder is given. */
export interface Steps {
  ruleset: Ruleset;
  sheet: Sheet;
  /** Whether the rules' prices and ranges apply. */
  isPriced: boolean;
  onChange: (sheet: Sheet) => void;
}
