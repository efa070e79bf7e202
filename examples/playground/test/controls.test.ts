import { expect, it } from 'vitest';
import { decodeLink } from '../src/setup/link.js';
import {
  attributesOf,
  button,
  control,
  copy,
  defaults,
  expectGame,
  home,
  linkFor,
  open,
  phone,
  stage,
  type,
  unfoldAll,
} from './visitor.js';

/** For a test that makes a game for each control, since a small one is quicker to paint. */
const small = { viewport: { width: 320, height: 400 } };

it('has a control that sets each attribute that the element observes', async () => {
  const page = await open(home, small);
  const observed: string[] = await stage(page).evaluate((game: any) =>
    // These are properties. The first two are observed only to warn of that.
    game.constructor.observedAttributes.filter((name) => !['bot', 'keys', 'muted'].includes(name)),
  );
  const offered = await page
    .locator('setup-controls [name], map-editor textarea')
    .evaluateAll((inputs) => inputs.map((input) => input.getAttribute('name')));
  expect(new Set(offered)).toEqual(new Set([...observed, 'lang', '--snake-board-image']));

  await unfoldAll(page);
  for (const name of observed) {
    const input = page.locator(`[name="${name}"]`).last();
    const before = await stage(page).getAttribute(name);
    const isChip = await input.evaluate((each: HTMLInputElement) => {
      each.focus({ preventScroll: true });
      each.select();
      return each.matches('.chip input');
    });
    if (!isChip) await page.keyboard.insertText('7');
    await page.keyboard.press(isChip ? 'Space' : 'Tab');
    expect(await stage(page).getAttribute(name), name).not.toBe(before);
  }
});

it('suggests only values that the element takes', async () => {
  const page = await open(home, small);
  const warnings: string[] = [];
  page.on('console', (message) => warnings.push(message.text()));
  const tried = await page.locator('setup-controls .chip').evaluateAll(async (chips) => {
    const tags = new Set<string>();
    for (const chip of chips as HTMLElement[]) {
      chip.click();
      await new Promise((settled) => setTimeout(settled));
      tags.add(document.querySelector('snake-game')!.outerHTML);
      const field = chip.closest('.field')!;
      // Each value is tried alone: the field's next one replaces it, or else it is taken away.
      const next = chips[chips.indexOf(chip) + 1];
      if (field.contains(next ?? null) && !chip.querySelector('[type=checkbox]')) continue;
      field.querySelector<HTMLElement>('[value=default], [aria-pressed=true], :checked')?.click();
      await new Promise((settled) => setTimeout(settled));
    }
    return tags.size;
  });
  expect(tried).toBeGreaterThan(50);
  expect(warnings).toEqual([]);
});

it('follows typing after a pause, without taking the focus', async () => {
  const page = await open();
  const input = (await control(page, 'grid-size')).getByRole('textbox');
  await input.clear();
  await input.pressSequentially('30 x 10');
  await expectGame(page, (game) => [game.cols, game.rows]).toEqual([30, 10]);
  expect(await input.evaluate((field) => field === document.activeElement)).toBe(true);
});

it('keeps a paused game for a new look, and sets up a new one for a new rule', async () => {
  const page = await open(await linkFor({ wrap: '', food: '0' }));
  await page.keyboard.press('ArrowUp');
  await expectGame(page, (game) => game.tick).toBeGreaterThan(0);
  await (await control(page, 'theme')).getByLabel('neon').click();
  expect(await stage(page).getAttribute('theme')).toBe('neon');
  await expectGame(page, (game) => game.status).toBe('paused');

  await (await control(page, 'maze')).getByLabel('box').click();
  await expectGame(page, (game) => [game.status, game.cellAt(0, 0)]).toEqual(['ready', 'wall']);
});

it('makes room for a preset, whose switches can still be turned off', async () => {
  const page = await open();
  await (await control(page, 'preset')).getByLabel('pocket').click();
  await expectGame(page, (game) => [game.cols, game.options.wrap]).toEqual([21, true]);
  expect(await page.locator('[name=grid-size]').getAttribute('placeholder')).toBe('21x15');
  await (await control(page, 'wrap')).getByLabel('off').click();
  expect(await attributesOf(page)).toEqual({ preset: 'pocket', wrap: 'false' });
  await expectGame(page, (game) => game.options.wrap).toBe(false);
});

it('lists the HUD in the order picked, and "none" alone', async () => {
  const page = await open();
  const hud = await control(page, 'hud');
  const after = async (label: string) => {
    await hud.getByLabel(label).click();
    return stage(page).getAttribute('hud');
  };
  expect(await after('time')).toBe('time');
  expect(await after('score')).toBe('time score');
  expect(await after('none')).toBe('none');
  expect(await after('level')).toBe('level');
  expect(await after('level')).toBe(null);
});

it('plays the modes picked, and says why others cannot join them', async () => {
  const page = await open();
  const field = await control(page, 'mode');
  const chip = (name: string) => field.getByLabel(name, { exact: true });
  expect(await field.getByRole('checkbox').count()).toBe(20);
  await chip('statues').click();
  await chip('night').click();
  await expectGame(page, (game) => game.options.modes.map(({ name }) => name).sort()).toEqual([
    'night',
    'statues',
  ]);
  expect(await chip('spikes').isDisabled()).toBe(true);
  expect(await field.getByRole('status').textContent()).toMatch(/“statues” cannot .* spikes/);
  await chip('statues').click();
  expect(await chip('spikes').isDisabled()).toBe(false);
});

it('offers the whole menu, or some of its sections', async () => {
  const page = await open();
  const field = await control(page, 'menu');
  const tabs = expect.poll(() => stage(page).locator('[part~=tab-button]').count());
  await field.getByLabel('on', { exact: true }).click();
  await stage(page).locator('[part~=menu-button]').click();
  await tabs.toBe(8);
  await stage(page).locator('[part~=done-button]').press('Enter');
  await field.getByLabel('speed').click();
  await field.getByLabel('theme').click();
  expect(await stage(page).getAttribute('menu')).toBe('speed theme');
  await stage(page).locator('[part~=menu-button]').click();
  await tabs.toBe(2);
});

it("drops what was picked in the game's menu for the next rule, and says that it is no part of the tag", async () => {
  const page = await open(await linkFor({ menu: 'mode size' }));
  const modes = expectGame(page, (game) => game.options.modes?.map(({ name }) => name));
  await page.getByText('no part of the tag').waitFor();
  await stage(page).locator('[part~=menu-button]').click();
  await stage(page).getByRole('tabpanel').getByRole('button', { name: 'Night' }).press('Enter');
  await modes.toEqual(['night']);

  await (await control(page, 'mode')).getByLabel('keys').click();
  await modes.toEqual(['keys']);
  await page.reload();
  await modes.toEqual(['keys']);
});

it('shows a typed emoji by itself, but waits for the end of a URL', async () => {
  const page = await open();
  await page.clock.pauseAt('2030-01-01');
  const input = (await control(page, 'head-sprite')).getByRole('textbox');
  for (const text of ['🐙', 'ico']) {
    await input.fill(text);
    await page.clock.runFor(1000);
    expect(await stage(page).getAttribute('head-sprite')).toBe('🐙');
  }
});

it('shows the game in each of seventeen languages', async () => {
  const page = await open();
  const chips = await (await control(page, 'lang')).locator('input:not([value=default])').all();
  expect(chips).toHaveLength(17);
  for (const chip of chips) {
    await chip.click();
    // The frame stays English until it has the language's words.
    const shown = () => stage(page).locator('[part=frame]').getAttribute('lang');
    await expect.poll(shown).toBe(await chip.getAttribute('value'));
  }
});

it("shows the element's message beside a bad value until it is put right", async () => {
  const page = await open();
  const message = page.locator('.field:has([name=speed]) + [role=alert]');
  await type(page, 'speed', '100');
  await expect.poll(() => message.textContent()).toMatch(/speed="100".*100ms/);
  expect(await page.locator('[name=speed]').getAttribute('aria-invalid')).toBe('true');

  await (await control(page, 'theme')).getByLabel('lcd').click();
  expect(await message.textContent()).toMatch(/100ms/);
  await type(page, 'speed', '100ms');
  await expect.poll(() => message.textContent()).toBe('');
});

it('unfolds a section with a message, and drops it when another attribute is the cure', async () => {
  const page = await open(await linkFor({ 'grid-size': '12', length: '30' }));
  const message = page.locator('#length-error');
  await message.getByText('length="30"').waitFor();
  await page.locator('#play').getByRole('link', { name: 'length' }).waitFor();
  await button(page, '40x30').click();
  await expectGame(page, (game) => game.snakes[0].length).toBe(30);
  expect(await message.textContent()).toBe('');
});

it.each(['a chip', 'the gallery'])(
  'gives back what made room for a preset from %s',
  async (way) => {
    const page = await open();
    const preset = await control(page, 'preset');
    await (way === 'a chip' ? preset.getByLabel('rabbit') : button(page, 'Play rabbit')).click();
    await expect.poll(() => attributesOf(page)).toEqual({ preset: 'rabbit' });
    await button(page, 'slow').click();
    await preset.getByLabel('pocket').click();
    const inAddress = () => decodeLink(new URL(page.url()).hash.slice(1));
    await expect.poll(inAddress).toEqual({ preset: 'pocket' });
    await page.reload();
    await preset.getByLabel('default').click();
    expect(await attributesOf(page)).toEqual({ ...defaults, speed: 'slow' });
  },
);

it.each([
  ['a mouse', 'click', {}],
  ['a finger', 'tap', phone],
])('takes the first press of %s after typing that adds a message', async (_, press, device) => {
  const page = await open(home, device);
  await page.locator('[name=speed]').fill('100');
  await (await control(page, 'theme')).getByLabel('lcd')[press]();
  expect(await attributesOf(page)).toEqual({ ...defaults, speed: '100', theme: 'lcd' });
  await page.locator('#speed-error').getByText('100ms').waitFor();
});

it('holds the page still through a press that outlasts the pause in the typing', async () => {
  const page = await open();
  await page.locator('[name=speed]').fill('100');
  await (await control(page, 'theme')).getByLabel('lcd').click({ delay: 800 });
  expect(await attributesOf(page)).toMatchObject({ speed: '100', theme: 'lcd' });
});

it('copies and plays what has only just been typed', async () => {
  const page = await open();
  const seed = (await control(page, 'seed')).getByRole('textbox');
  await seed.fill('first');
  expect(await copy(page, 'Copy the HTML')).toContain('seed="first"');
  await seed.fill('second');
  await stage(page).locator('[part=overlay]').getByRole('button').click();
  await expectGame(page, (game) => [game.seed, game.tick > 0]).toEqual(['second', true]);
});

it('keeps half-typed text through a reload, and through Back and Forward', async () => {
  const page = await open();
  await (await control(page, 'seed')).getByRole('textbox').fill('half');
  await page.reload();
  await expect.poll(() => attributesOf(page)).toEqual({ ...defaults, seed: 'half' });

  await button(page, 'Reset').click();
  await expect.poll(() => attributesOf(page)).toEqual(defaults);
  await page.locator('[name=speed]').fill('3');
  await page.goBack();
  await expect.poll(() => attributesOf(page)).toEqual({ ...defaults, seed: 'half' });
  await page.goForward();
  await expect.poll(() => attributesOf(page)).toEqual({ ...defaults, speed: '3' });
});
