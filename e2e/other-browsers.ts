import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { Builder, By, until } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { startPlotpoint } from '../server/testing/bundle';
import { freePort, scratchFolder } from '../server/testing/scratch';
import { setTable } from './support/play';

// One player's first minutes in the engines that Playwright cannot drive as they are installed.

const PATIENCE_MS = 30_000;
const PICTURE = fileURLToPath(new URL('../docs/images/table.png', import.meta.url));

const engines = {
  Firefox: {
    driver: 'geckodriver',
    capabilities: { browserName: 'firefox', 'moz:firefoxOptions': { args: ['-headless'] } },
  },
  WebKit: { driver: 'WebKitWebDriver', capabilities: { browserName: 'MiniBrowser' } },
};

const folder = scratchFolder();
const server = await startPlotpoint(['--data', folder.path]);
after(() => server.kill().then(folder.remove));

/** Runs in the page, which lets no tap through to a button that has just appeared or is where the last tap was. */
const readyButton = `return [...document.querySelectorAll('button:enabled')].find((button) => {
  if (!(button.ariaLabel ?? button.textContent).trim().startsWith(arguments[0])) return false;
  button.scrollIntoView({ block: 'center' });
  const { x, y, width, height } = button.getBoundingClientRect();
  return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
});`;

async function openBrowser({ driver, capabilities }, context) {
  const port = await freePort();
  const service = new DriverService(driver, {
    port,
    hostname: '127.0.0.1',
    args: ['--host=127.0.0.1', `--port=${port}`],
  });
  const browser = await new Builder()
    .usingServer(await service.start())
    .withCapabilities(capabilities)
    .build();
  context.after(() => browser.quit().finally(() => service.kill()));
  await browser.manage().window().setRect({ width: 500, height: 900 });
  const find = (xpath) => browser.wait(until.elementLocated(By.xpath(xpath)), PATIENCE_MS, `Nothing is at ${xpath}`);
  const holds = (script, ...args) =>
    browser.wait(() => browser.executeScript(script, ...args), PATIENCE_MS, `${script} ${args}`);
  const tap = async (name) => (await holds(readyButton, name)).click();
  return { browser, find, holds, tap };
}

for (const [name, engine] of Object.entries(engines)) {
  test(`in ${name}, a player joins, spends on a call, and sends and is shown a picture`, async (context) => {
    const { gm } = await setTable(server, undefined, 'diceless');
    const { browser, find, holds, tap } = await openBrowser(engine, context);
    await browser.get(`${server.url}/join/${gm.invite}`);
    await (await find('//input')).sendKeys('Ann');
    for (const name of ['Join the table', 'Wren', 'Play this character']) await tap(name);
    await find('//header//*[@data-testid="purse"]');

    const [wren] = Object.keys((await gm.view()).characters);
    await gm.send({ type: 'callCheck', characters: [wren], stat: { skill: 'Lockpicking' }, difficulty: 7 });
    for (const name of ['Spend 3, keep 4', 'Got it']) await tap(name);
    assert.equal((await gm.view()).characters[wren].points, 4);

    await tap('More for Wren');
    await (await find('//dialog//input[@type="file"]')).sendKeys(PICTURE);
    await holds('return [...document.images].some(({ naturalWidth }) => naturalWidth === 400)');
    await tap('Close');
    const picture = { id: (await gm.view()).characters[wren].portrait, alt: 'A likeness' };
    const handout = await gm.send({ type: 'saveHandout', kind: 'scene', title: 'Wanted', text: '**Alive.**', picture });
    await gm.send({ type: 'showHandout', handout, to: 'all' });

    await browser.navigate().refresh();
    await tap('Scene');
    await find('//strong[.="Alive."]');
    await holds('return arguments[0].naturalWidth > 0', await find('//img[@alt="A likeness"]'));
    if (process.env.SCREENSHOTS)
      writeFileSync(`${process.env.SCREENSHOTS}/${name}.png`, await browser.takeScreenshot(), 'base64');
  });
}
