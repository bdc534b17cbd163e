import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const THUMB_PX = 44;
const require = createRequire(import.meta.url);
const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

/** Runs in the page. Tables and enlarged pictures may scroll sideways inside their own box; nothing else may. */
function layoutFaults(thumb: number) {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.documentElement;
  const describe = (element: Element) => element.outerHTML.slice(0, 160);
  const sideways = [top, ...top.querySelectorAll('[data-scroller]')]
    .filter((box) => box.scrollWidth > box.clientWidth + 1 && !box.querySelector(':scope > :is(table, img)'))
    .map((box) => `Scrolls sideways: ${describe(box)}`);
  if (!matchMedia('(pointer: coarse)').matches) return sideways;
  const small = [...top.querySelectorAll('button, a, summary, input, select, textarea')]
    .filter((control) => control.checkVisibility() && !control.matches('p a'))
    .filter((control) => {
      const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
      return Math.min(width, height) < thumb - 0.5;
    })
    .map((control) => `Too small for a thumb: ${describe(control)}`);
  return [...sideways, ...small];
}

/** Runs in the page, with these rules or tags. */
async function axeFaults(runOnly: string[]) {
  const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id}: ${target} ${failureSummary}`),
  );
}

/** Holds what is on the screen to a phone's needs. It is quick, for a screen that `look` has seen at another size. */
export async function fits(page: Page, name: string) {
  await expect(page.getByText('One moment…')).toHaveCount(0);
  expect.soft(await page.evaluate(layoutFaults, THUMB_PX), name).toEqual([]);
}

/** Holds what is on the screen to WCAG 2.2 AA in both themes, and to a phone's needs. SCREENSHOTS names a folder for pictures. */
export async function look(page: Page, name: string) {
  await fits(page, name);
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${colorScheme}.png` });
    // Only colours differ between the themes.
    const runOnly = colorScheme === 'dark' ? ['color-contrast'] : WCAG;
    const faults = await page.evaluate(axeFaults, runOnly);
    expect.soft(faults, `${name}, ${colorScheme}`).toEqual([]);
  }
}
