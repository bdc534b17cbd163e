// Each open dialog has an entry in the tab's history, so that going back closes it and does not leave the table.
// Closing a dialog otherwise leaves its entry for the next one: taking it out would race with a link that was just followed.

const open: (() => void)[] = [];

const depthNow = () => (history.state as { dialogs?: number } | null)?.dialogs ?? 0;
let depth = 0;

/** Call this when a dialog opens, and what it returns when the dialog has closed. */
export function closeOnBack(close: () => void) {
  open.push(close);
  if (depthNow() < open.length) history.pushState({ ...history.state, dialogs: depthNow() + 1 }, '');
  depth = depthNow();
  return () => void open.splice(open.indexOf(close), 1);
}

export function closeDialogsOnBack() {
  depth = depthNow();
  function onMove(event: PopStateEvent) {
    const from = depth;
    depth = depthNow();
    // A new fragment has no state.
    if (event.state === null || depth === from) return;
    // The page is the same, so the router has nothing to do.
    event.stopImmediatePropagation();
    if (depth > from) return;
    const close = open.at(-1);
    if (close) close();
    else history.go(-depth - 1);
  }
  addEventListener('popstate', onMove, { capture: true });
  return () => removeEventListener('popstate', onMove, { capture: true });
}
