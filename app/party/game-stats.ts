import { blankSheet, dealReadyMade, statsOf, type Ruleset, type Sheet } from '@plotpoint/rules';

const sheetsByRuleset = new WeakMap<Ruleset, Sheet[]>();

/** They stand in for a party that has yet to arrive. */
export function readyMadeSheets(ruleset: Ruleset) {
  const sheets = sheetsByRuleset.get(ruleset) ?? ruleset.readyMade.map((each) => dealReadyMade(ruleset, each).sheet);
  sheetsByRuleset.set(ruleset, sheets);
  return sheets;
}

/** Every stat that the rules, their ready-mades or these characters have. */
export const statsOfGame = (ruleset: Ruleset, characters: { sheet: Sheet }[]) =>
  statsOf(ruleset, [...characters.map(({ sheet }) => sheet), blankSheet(ruleset), ...readyMadeSheets(ruleset)]);
