import { useState } from 'react';

/** Each field that a person has changed in a form, with what it was when they first did. */
export type Edits<Values> = { [Key in keyof Values]?: { was: Values[Key]; value: Values[Key] } };

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** A form over something that others may change while it is open. */
export function editing<Values extends object>(
  current: Values,
  edits: Edits<Values>,
  update: (change: (edits: Edits<Values>) => Edits<Values>) => void,
) {
  const keys = (Object.keys(edits) as (keyof Values)[]).filter((key) => !isSame(edits[key]?.value, current[key]));
  const picked = (part: 'was' | 'value') =>
    Object.fromEntries(keys.map((key) => [key, edits[key]?.[part]])) as Partial<Values>;
  const clashes = keys.filter((key) => !isSame(edits[key]?.was, current[key]));

  const rewrite = (fields: (keyof Values)[], editOf: (key: keyof Values, old: Edits<Values>) => unknown) =>
    update((old) => {
      const all = Object.entries({ ...old, ...Object.fromEntries(fields.map((key) => [key, editOf(key, old)])) });
      return Object.fromEntries(all.filter(([, edit]) => edit !== undefined)) as Edits<Values>;
    });

  return {
    /** What the form shows: all that is current, under what was edited. */
    values: { ...current, ...picked('value') },
    changes: picked('value'),
    was: picked('was'),
    /** The edited fields that someone else has changed too, to something else. */
    clashes,
    change: (changes: Partial<Values>) =>
      rewrite(Object.keys(changes) as (keyof Values)[], (key, old) =>
        isSame(changes[key], current[key])
          ? undefined
          : { was: keys.includes(key) && old[key] ? old[key].was : current[key], value: changes[key] },
      ),
    keepMine: () => rewrite(clashes, (key, old) => ({ was: current[key], value: old[key]?.value })),
    takeTheirs: () => rewrite(clashes, () => undefined),
    /** Forgets the edits as they are now. Called when they have been saved, it leaves what was typed since. */
    forget: () =>
      update((now) => {
        const since = (Object.keys(now) as (keyof Values)[]).filter((key) => !isSame(now[key], edits[key]));
        const over = (key: keyof Values) => (edits[key] ? { ...now[key], was: edits[key].value } : now[key]);
        return Object.fromEntries(since.map((key) => [key, over(key)])) as Edits<Values>;
      }),
  };
}

export function useEdits<Values extends object>(current: Values) {
  const [edits, setEdits] = useState<Edits<Values>>({});
  return editing(current, edits, setEdits);
}

/** What a form is about, or what it last was if someone has deleted it, so that the form keeps all that is in it. */
export function useLastSeen<Thing>(thing: Thing | undefined) {
  const [last, setLast] = useState(thing);
  if (thing !== undefined && !isSame(thing, last)) setLast(thing);
  return thing ?? last;
}
