// Keeps every control of the page from taking a tap or a key that was not meant for it. No screen has to ask for this.

/** A little over the longest double click that systems count as one. */
const DOUBLE_MS = 550;
/** Long enough for a thumb that was already on its way down. */
const SETTLING_MS = 400;
/** How far from the first a second tap may land. */
const REACH_PX = { mouse: 6, touch: 20 };

const CONTROLS = 'button, a, summary, [type=checkbox], [type=radio], label:has([type=checkbox], [type=radio])';

/**
 * Covers the spot that was tapped, for a moment. The second half of a double tap then lands on nothing, whether the
 * control is still there, another has slid into its place, or a dialog has opened over it.
 */
function cover({ clientX, clientY }: MouseEvent, reach: number) {
  const lid = document.createElement('div');
  lid.className = 'fixed z-50 cursor-pointer touch-manipulation select-none [-webkit-tap-highlight-color:transparent]';
  const side = `${2 * reach}px`;
  Object.assign(lid.style, { left: `${clientX - reach}px`, top: `${clientY - reach}px`, width: side, height: side });

  // Outside the topmost dialog it would be inert.
  function raise() {
    const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    if (lid.parentNode !== top) top.append(lid);
  }
  const dialogs = new MutationObserver(raise);
  function lift() {
    dialogs.disconnect();
    lid.remove();
  }
  dialogs.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
  raise();
  // The focus stays where the first tap put it.
  lid.onmousedown = (event) => event.preventDefault();
  lid.onclick = (event) => event.stopPropagation();
  lid.onwheel = lift;
  // Counted from when the tap has been drawn, which on a slow phone is much later.
  setTimeout(() => setTimeout(lift, DOUBLE_MS));
}

/** Safari sends the Enter that ends a composition after the composition has ended, and marks it only by this code. */
// eslint-disable-next-line @typescript-eslint/no-deprecated
const endsComposition = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229;

/** Makes a double tap and a double Enter count once. Controls within `data-repeats` may be tapped as fast as one likes. */
export function ignoreDoubles() {
  const listening = new AbortController();
  const first = { capture: true, signal: listening.signal };
  let reach = REACH_PX.mouse;
  let lastEnter: KeyboardEvent | undefined;

  function onPointer({ pointerType }: PointerEvent) {
    reach = pointerType === 'mouse' ? REACH_PX.mouse : REACH_PX.touch;
    lastEnter = undefined;
  }

  function onClick(event: MouseEvent) {
    const { target, detail } = event;
    if (detail === 0 || !(target instanceof Element) || target.closest('[data-repeats]')) return;
    if (target.closest(CONTROLS) ?? target instanceof HTMLDialogElement) cover(event, reach);
  }

  function onKey(event: KeyboardEvent) {
    const { key, target, timeStamp, repeat } = event;
    const before = lastEnter;
    lastEnter = undefined;
    if (key !== 'Enter' || !(target instanceof Element)) return;
    if (endsComposition(event)) {
      event.stopPropagation();
      if (!event.isComposing) event.preventDefault();
      return;
    }
    if (target.closest('textarea, [data-repeats]')) return;
    lastEnter = event;
    if (repeat || (before?.target === target && timeStamp - before.timeStamp < DOUBLE_MS)) {
      event.stopPropagation();
      event.preventDefault();
    }
  }

  addEventListener('pointerdown', onPointer, first);
  addEventListener('click', onClick, first);
  addEventListener('keydown', onKey, first);
  addEventListener('input', () => (lastEnter = undefined), first);
  return () => listening.abort();
}

const placesOfButtons = () =>
  new Map([...document.querySelectorAll('button')].map((button) => [button, button.getBoundingClientRect()]));

const hasLeft = (before: DOMRect, { x, y, width, height }: DOMRect) =>
  x + width / 2 < before.left ||
  x + width / 2 > before.right ||
  y + height / 2 < before.top ||
  y + height / 2 > before.bottom;

let isMeasuring = false;
const settling = new WeakMap<Element, number>();

/** Call this just before someone else's doing is drawn. A button that it moves or brings ignores the pointer at first. */
export function guardWhatMoves() {
  if (isMeasuring || document.hidden) return;
  isMeasuring = true;
  const earlier = placesOfButtons();
  requestAnimationFrame(() => {
    isMeasuring = false;
    for (const [button, place] of placesOfButtons()) {
      const before = earlier.get(button);
      if (place.width === 0 || (before && !hasLeft(before, place))) continue;
      button.toggleAttribute('data-settling', true);
      clearTimeout(settling.get(button));
      settling.set(
        button,
        window.setTimeout(() => button.toggleAttribute('data-settling', false), SETTLING_MS),
      );
    }
  });
}
