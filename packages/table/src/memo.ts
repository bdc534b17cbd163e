/** State is immutable, so what is derived from a part of it holds for as long as that part does. */
export function memo<Part extends object, Derived>(derive: (part: Part) => Derived): (part: Part) => Derived {
  const known = new WeakMap<Part, Derived>();
  return (part) => {
    const found = known.get(part);
    if (found !== undefined) return found;
    const derived = derive(part);
    known.set(part, derived);
    return derived;
  };
}
