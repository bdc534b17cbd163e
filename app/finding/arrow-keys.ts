const STEPS: Record<string, number | undefined> = { ArrowDown: 1, ArrowUp: -1 };

function targetOf(list: HTMLElement, from: HTMLElement, { key, ctrlKey, metaKey }: KeyboardEvent) {
  const stops = [...list.querySelectorAll<HTMLElement>('[data-stop]')];
  const row = from.closest('li');
  const step = STEPS[key];
  if (step) return stops[stops.findLastIndex((stop) => isAtOrBefore(stop, from)) + step];
  if (from === stops[0]) return undefined;
  const buttons = [...(row?.querySelectorAll('button') ?? [])];
  if (key === 'ArrowRight') return buttons.at(-1);
  if (key === 'ArrowLeft') return buttons[0];
  const isTyping = (/^\S$/u.test(key) || key === 'Backspace') && !ctrlKey && !metaKey;
  return isTyping ? stops[0] : undefined;
}

const isAtOrBefore = (one: Element, other: Element) =>
  one === other || Boolean(one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING);

/**
 * A ref for a field with a list below it. Up and Down move between the elements marked `data-stop`, of which the field
 * is the first, Left and Right move within a row, and typing goes on in the field.
 */
export function withArrowKeys(list: HTMLElement | null) {
  function onKey(event: KeyboardEvent) {
    if (!list || event.isComposing || !(event.target instanceof HTMLElement)) return;
    const target = targetOf(list, event.target, event);
    target?.focus();
    if (target && event.key.startsWith('Arrow')) event.preventDefault();
  }
  list?.addEventListener('keydown', onKey);
  return () => list?.removeEventListener('keydown', onKey);
}
