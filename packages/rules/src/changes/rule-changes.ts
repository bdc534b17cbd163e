import type { Ruleset } from '../schemas/ruleset';

/** One value of a ruleset. In a list of things with ids, the path has the id. What is added has no `before`. */
export interface RuleChange {
  path: string[];
  before?: unknown;
  after?: unknown;
}

type Fields = Record<string, unknown>;
type Item = Fields & { id: string };

/** No value of a ruleset lies deeper. */
export const RULE_DEPTH = 6;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isItems = (value: unknown): value is Item[] =>
  Array.isArray(value) && value.every((item) => isFields(item) && typeof item.id === 'string');

const keysOf = (a: object, b: object) => [...new Set([...Object.keys(a), ...Object.keys(b)])];
const own = (value: object, key: string): unknown => (Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined);

function isSame(a: unknown, b: unknown, depth = RULE_DEPTH): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b || depth === 0) return false;
  return keysOf(a, b).every((key) => isSame(own(a, key), own(b, key), depth - 1));
}

const byId = (items: Item[]): Fields => Object.fromEntries(items.map((item) => [item.id, item]));

/** Whether removing some items and adding others at the end gives the new order. */
function keepsOrder(before: Item[], after: Item[]) {
  const ids = new Set(after.map(({ id }) => id));
  return before.filter(({ id }) => ids.has(id)).every(({ id }, index) => after[index]?.id === id);
}

function* between(before: unknown, after: unknown, path: string[]): Generator<RuleChange> {
  if (before === after) return;
  if (isFields(before) && isFields(after)) {
    for (const key of keysOf(after, before)) yield* between(own(before, key), own(after, key), [...path, key]);
  } else if (isItems(before) && isItems(after) && keepsOrder(before, after)) {
    const [old, now] = [byId(before), byId(after)];
    for (const id of new Set([...before, ...after].map((item) => item.id))) {
      yield* between(own(old, id), own(now, id), [...path, id]);
    }
  } else if (!isSame(before, after)) yield { path, before, after };
}

export const ruleChangesBetween = (before: Ruleset, after: Ruleset) => [...between(before, after, [])];

function partOf(value: unknown, key: string) {
  if (isItems(value)) return value.find(({ id }) => id === key);
  return isFields(value) ? own(value, key) : undefined;
}

export const ruleAt = (ruleset: unknown, path: string[]) => path.reduce(partOf, ruleset);

function put(target: unknown, [key, ...deeper]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const old = partOf(target, key);
  const part = put(old, deeper, value);
  if (isItems(target)) {
    const others: unknown[] = target;
    const index = old === undefined ? others.length : others.indexOf(old);
    return others.toSpliced(index, 1, ...(part === undefined ? [] : [part]));
  }
  const fields = Object.entries({ ...(target as Fields), [key]: part });
  return Object.fromEntries(fields.filter(([, each]) => each !== undefined));
}

/** Whether the thing that a change is about is still in the rules. */
export function hasPlace(ruleset: unknown, { path }: RuleChange) {
  const parent = ruleAt(ruleset, path.slice(0, -1));
  return isFields(parent) || isItems(parent);
}

/**
 * Applies each change whose value is still what it was changed from. The others clash. What comes out has not been
 * checked against the schema.
 */
export function withRuleChanges(ruleset: Ruleset, changes: RuleChange[]) {
  let changed: unknown = ruleset;
  const clashes: RuleChange[] = [];
  for (const change of changes) {
    const now = ruleAt(changed, change.path);
    if (isSame(now, change.after)) continue;
    if (isSame(now, change.before) && hasPlace(changed, change)) changed = put(changed, change.path, change.after);
    else clashes.push(change);
  }
  return { changed, clashes };
}
