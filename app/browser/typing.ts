export const isTextField = (target: unknown): target is HTMLElement =>
  target instanceof HTMLElement && target.matches('textarea, input:not([type=checkbox], [type=radio])');

/** A browser does this when its keyboard opens, but not when a call or a banner takes room from what scrolls. */
export function keepTypingInSight() {
  const observer = new ResizeObserver(() => {
    if (isTextField(document.activeElement)) document.activeElement.scrollIntoView({ block: 'nearest' });
  });
  const listening = new AbortController();
  function follow({ target }: FocusEvent) {
    const scroller = isTextField(target) && target.closest('[data-scroller]');
    if (scroller) observer.observe(scroller);
  }
  addEventListener('focusin', follow, { signal: listening.signal });
  addEventListener('focusout', () => observer.disconnect(), { signal: listening.signal });
  return () => {
    listening.abort();
    observer.disconnect();
  };
}
