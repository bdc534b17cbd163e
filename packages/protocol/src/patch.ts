/** The part of JSON Patch (RFC 6902) that updates use. */
export type Operation = { op: 'add' | 'replace'; path: string; value: unknown } | { op: 'remove'; path: string };
export type Patch = Operation[];

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const hasId = (item: unknown): item is Fields => isObject(item) && typeof item.id === 'string';

const keyOf = (item: unknown) => (hasId(item) ? item.id : item);

const escape = (key: string) => (/[~/]/.test(key) ? key.replaceAll('~', '~0').replaceAll('/', '~1') : key);
const unescape = (key: string) => key.replaceAll('~1', '/').replaceAll('~0', '~');

const own = (fields: Fields, key: string) => (Object.hasOwn(fields, key) ? fields[key] : undefined);

function diffObjects(before: Fields, after: Fields, path: string, patch: Patch) {
  for (const key in before) {
    if (own(after, key) === undefined && before[key] !== undefined) {
      patch.push({ op: 'remove', path: `${path}/${escape(key)}` });
    }
  }
  for (const key in after) {
    const value = after[key];
    if (value === before[key] || value === undefined) continue;
    if (own(before, key) === undefined) patch.push({ op: 'add', path: `${path}/${escape(key)}`, value });
    else diffValues(before[key], value, `${path}/${escape(key)}`, patch);
  }
}

/**
 * Two lists that slide along, as the feed does, have a run in common: `length` items that begin at `start` in the
 * earlier list, and at the head of the later one.
 */
export function commonRun(before: readonly unknown[], after: readonly unknown[]) {
  const start = Math.max(0, before.indexOf(after[0]));
  const most = Math.min(before.length - start, after.length);
  let length = 0;
  // Unlike `===`, this need not fetch each item from memory to see whether it is NaN.
  while (length < most && Object.is(before[start + length], after[length])) length++;
  return { start, length };
}

/** Items with ids are followed wherever they stand. Others are compared with whatever has taken their place. */
function diffLists(before: unknown[], after: unknown[], path: string, patch: Patch) {
  const { start, length } = commonRun(before, after);
  for (let count = 0; count < start; count++) patch.push({ op: 'remove', path: `${path}/0` });
  let keys: { left: Set<unknown>; wanted: Set<unknown> } | undefined;
  let from = start + length;
  let to = length;
  while (from < before.length && to < after.length) {
    const was = before[from];
    const is = after[to];
    if (was !== is && keyOf(was) !== keyOf(is)) {
      keys ??= { left: new Set(before.slice(from).map(keyOf)), wanted: new Set(after.slice(to).map(keyOf)) };
      const [stays, isNew] = [keys.wanted.has(keyOf(was)), !keys.left.has(keyOf(is))];
      if (stays && isNew) {
        patch.push({ op: 'add', path: `${path}/${to++}`, value: is });
        continue;
      }
      if (!isNew || hasId(was)) {
        patch.push({ op: 'remove', path: `${path}/${to}` });
        keys.left.delete(keyOf(before[from++]));
        continue;
      }
    }
    if (was !== is) diffValues(was, is, `${path}/${to}`, patch);
    from++;
    to++;
  }
  for (; from < before.length; from++) patch.push({ op: 'remove', path: `${path}/${to}` });
  for (; to < after.length; to++) patch.push({ op: 'add', path: `${path}/${to}`, value: after[to] });
}

const MANY_CHANGES = 4;
/** What an operation weighs besides its path and its value. */
const OPERATION_BYTES = 30;

/** A small object with many changed fields, such as a check's result, is lighter sent whole than path by path. */
function diffOrReplace(before: Fields, after: Fields, path: string, patch: Patch) {
  const start = patch.length;
  diffObjects(before, after, path, patch);
  const count = patch.length - start;
  if (count < MANY_CHANGES || patch.slice(start).some((change) => change.path.lastIndexOf('/') > path.length)) return;
  if (JSON.stringify(after).length < (count - 1) * (path.length + OPERATION_BYTES)) {
    patch.splice(start, count, { op: 'replace', path, value: after });
  }
}

function diffValues(before: unknown, after: unknown, path: string, patch: Patch) {
  if (before === after) return;
  if (Array.isArray(before) && Array.isArray(after)) diffLists(before, after, path, patch);
  else if (isObject(before) && isObject(after)) diffOrReplace(before, after, path, patch);
  else patch.push({ op: 'replace', path, value: after });
}

/** What turns one object's fields into another's; empty if they are equal. The object at `path` is never replaced whole. */
export function diff(before: object, after: object, path = ''): Patch {
  const patch: Patch = [];
  diffObjects(before as Fields, after as Fields, path, patch);
  return patch;
}

/** The same for any value, which may be replaced whole. */
export function diffValue(before: unknown, after: unknown, path: string): Patch {
  const patch: Patch = [];
  diffValues(before, after, path, patch);
  return patch;
}

const misfit = ({ path }: Operation) => new Error(`The update does not fit the view at ${path}.`);

function applyAt(target: unknown, [key, ...deeper]: string[], operation: Operation): unknown {
  if (key === undefined) return operation.op === 'remove' ? undefined : operation.value;
  const isHere = deeper.length === 0;
  const isAdding = isHere && operation.op === 'add';
  if (Array.isArray(target)) {
    const list: unknown[] = target;
    const index = key === '-' ? list.length : Number(key);
    if (!(index in list || (isAdding && index === list.length))) throw misfit(operation);
    if (isHere && operation.op === 'remove') return list.toSpliced(index, 1);
    return list.toSpliced(index, isAdding ? 0 : 1, applyAt(list[index], deeper, operation));
  }
  if (!isObject(target) || !(isAdding || Object.hasOwn(target, key))) throw misfit(operation);
  if (isHere && operation.op === 'remove') {
    return Object.fromEntries(Object.entries(target).filter(([other]) => other !== key));
  }
  return { ...target, [key]: applyAt(target[key], deeper, operation) };
}

/** Copies only what lies on a changed path, so everything else keeps its reference and need not be drawn again. */
export const applyPatch = <Value>(value: Value, patch: Patch) =>
  patch.reduce<unknown>(
    (current, operation) => applyAt(current, operation.path.split('/').slice(1).map(unescape), operation),
    value,
  ) as Value;
