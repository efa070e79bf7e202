import { fileURLToPath } from 'node:url';
import { serveFolder } from '@snake/tooling/pages';
import { expect, it, onTestFinished } from 'vitest';
import { decodeLink } from '../src/setup/link.js';
import links from './links-v1.json';
import {
  attributesOf,
  button,
  control,
  copy,
  crash,
  defaults,
  expectGame,
  home,
  linkFor,
  open,
  raceLink,
  stage,
  type,
} from './visitor.js';

it('shares a set-up through the link', async () => {
  const page = await open();
  await button(page, 'Duel').click();
  await type(page, 'seed', 'a & b #1');
  await (await control(page, 'sound')).getByLabel('on').click();
  const friend = await open(await copy(page, 'Copy link'));
  expect(await attributesOf(friend)).toEqual(await attributesOf(page));
  expect(await friend.locator('[name=seed]').inputValue()).toBe('a & b #1');
});

it('keeps a set-up through a link within the page, a reload, and Back after Reset', async () => {
  const page = await open();
  await button(page, '404').click();
  const drawn = await attributesOf(page);
  await page.getByRole('link', { name: 'Embed' }).click();
  await page.waitForURL(/#v1-/);
  await page.reload();
  expect(await attributesOf(page)).toEqual(drawn);

  await button(page, 'Reset').click();
  await page.waitForURL(home);
  expect(await attributesOf(page)).toEqual(defaults);
  await page.goBack();
  await expect.poll(() => attributesOf(page)).toEqual(drawn);
});

it('shares a replay, which plays to the same end and leads to a game of your own', async () => {
  const page = await open();
  await crash(page);
  const played = await stage(page).evaluate(({ game }: any) => [game.seed, game.tick, 'over']);

  const friend = await open(await copy(page, 'Copy replay link'));
  await friend.keyboard.press('Space');
  await expectGame(friend, (game) => [game.seed, game.tick, game.status]).toEqual(played);
  await button(friend, 'Play it yourself').click();
  await expect.poll(() => attributesOf(friend)).toEqual(defaults);
  await crash(friend);
});

it("opens the game's own share link as a race, until the set-up changes", async () => {
  const page = await open(await linkFor({ share: '', 'grid-size': '9', seed: 'race' }));
  await crash(page);
  // The end screen ignores presses for a moment.
  await expect
    .poll(async () => {
      await stage(page).locator('[part~=share-button]').click();
      return page.evaluate(() => navigator.clipboard.readText());
    })
    .toContain('#snake=');
  const link = (await page.evaluate(() => navigator.clipboard.readText())).split('\n').at(-1)!;

  const friend = await open(link);
  await friend.getByText('Score to beat').waitFor();
  await friend.reload();
  await friend.getByText('Score to beat').waitFor();
  await expectGame(friend, (game) => [game.seed, game.cols]).toEqual(['race', 9]);
  await (await control(friend, 'theme')).getByLabel('lcd').click();
  await friend.getByText('A friend’s race has its own rules').waitFor();
  expect([friend.url(), await friend.locator('.problem').count()]).toEqual([link, 0]);

  await button(friend, '40x30').click();
  await expectGame(friend, (game) => game.cols).toBe(40);
  await friend.waitForURL(/#v1-/);
});

it("leaves a race by the game's own button, and keeps one in the query out of its links", async () => {
  const page = await open(raceLink('one'));
  await stage(page).locator('[part~=menu-button]').click();
  await page.getByText('A friend’s race').waitFor({ state: 'hidden' });
  await expectGame(page, (game) => game.cols).toBe(24);

  const own = await linkFor({ share: '', 'grid-size': '12' });
  await page.goto(raceLink('two').replace('#', '?') + new URL(own).hash);
  await expectGame(page, (game) => game.cols).toBe(9);
  expect(await copy(page, 'Copy link')).not.toContain('snake=');
  await button(page, 'Play the set-up').click();
  await expectGame(page, (game) => game.cols).toBe(12);
});

it("gives the last game's result as its own card does", async () => {
  const page = await open(await linkFor({ preset: 'marathon', 'grid-size': '9', food: '0' }));
  const rules = '{ "start": [{ "x": 0, "y": 1 }, { "x": 0, "y": 3 }] }';
  for (const next of [
    { preset: 'versus', 'grid-size': '5', food: '20', length: '1', seed: 'a', rules },
    { preset: 'marathon', 'grid-size': '5', food: '20', length: '1', seed: 'a' },
    undefined,
  ]) {
    await page.keyboard.press('Space');
    const card = await stage(page).locator('[part~=end-card] .score').innerText();
    const caption = await page.locator('.caption-bar b').innerText();
    expect(card.replace(/\s*New best.*/s, '')).toBe(caption);
    if (!next) break;
    await page.goto(await linkFor(next));
    await stage(page).and(page.locator(':focus')).locator('[part~=ready-card]').waitFor();
  }
});

it('asks before it loads an image that a link names anywhere, or a sound', async () => {
  const media = {
    sprites: '{ "key": "🔑", "apple": "icon.svg" }',
    'bend-sprite': 'icon.svg',
    'tail-sprite': 'icon.svg',
    sounds: '{ "eat": "1" }',
  };
  const page = await open(await linkFor({ ...media, '--snake-board-image': 'icon.svg' }));
  expect(await attributesOf(page)).toEqual({});
  await button(page, 'Load images and sounds').click();
  const style = '--snake-board-image: url("icon.svg")';
  await expect.poll(() => attributesOf(page)).toEqual({ ...media, style });

  // Signs are not fetched, so there is nothing to ask.
  const signs = {
    sprites: '{ "key": "🔑" }',
    'head-sprite': '1️⃣',
    'body-sprite': '🏴󠁧󠁢󠁳󠁣󠁴󠁿',
    'food-sprite': '★',
  };
  await page.goto(await linkFor(signs));
  await expect.poll(() => attributesOf(page)).toEqual(signs);
});

it('says that a link is damaged, keeps it in the address, and still plays', async () => {
  const cut = (await linkFor({ theme: 'neon' })).slice(0, -5);
  const page = await open(cut);
  await page.getByRole('alert').getByText('This link is damaged').waitFor();
  expect(await attributesOf(page)).toEqual(defaults);
  await crash(page);
  expect(page.url()).toBe(cut);
});

it('keeps the set-up on show when a damaged link is pasted over it, and forgets that on Back', async () => {
  const page = await open(await linkFor({ theme: 'neon' }));
  await page.goto(`${home}#v1-eJyr`);
  await page.getByText('This link is damaged').waitFor();
  expect(await attributesOf(page)).toEqual({ theme: 'neon' });
  await page.goBack();
  await page.getByText('This link is damaged').waitFor({ state: 'hidden' });
});

it("shows a link's text as text, wherever it appears", async () => {
  const text = '<u id="made">x</u>';
  const page = await open(
    await linkFor({ speed: text, seed: text, map: `${text}\n${text}`, 'head-sprite': text }),
  );
  await page.locator('#speed-error').getByText(text).waitFor();
  await page.locator('.notice').getByText(text).waitFor();
  expect(await page.locator('#made').count()).toBe(0);
});

it("fetches a link's images only once the visitor agrees", async () => {
  const other = await serveFolder(fileURLToPath(new URL('../public', import.meta.url)));
  onTestFinished(() => other.close());
  const images = {
    'head-sprite': `${other.url}icon.svg`,
    'body-sprite': ` ${other.url.replace('http:', '')}icon.svg?🐍`,
  };
  const page = await open();
  const fetched: string[] = [];
  page.on(
    'request',
    (request) => request.url().startsWith(other.url) && fetched.push(request.url()),
  );

  await page.goto(await linkFor({ ...images, 'food-sprite': '🍕' }));
  await page.getByText(images['head-sprite']).waitFor();
  await (await control(page, 'theme')).getByLabel('lcd').click();
  await expect.poll(() => decodeLink(new URL(page.url()).hash)).toMatchObject({ theme: 'lcd' });
  await page.reload({ waitUntil: 'networkidle' });
  expect(await attributesOf(page)).toEqual({ 'food-sprite': '🍕', theme: 'lcd' });
  expect(fetched).toEqual([]);

  await button(page, 'Load images').click();
  await expect.poll(() => fetched.length).toBe(2);
  expect(await page.locator('.notice').count()).toBe(0);
});

it('shows all that a version 1 link holds', async () => {
  const page = await open();
  for (const { link, setup } of links) {
    await page.goto(`${home}#${link}`);
    await expect.poll(() => attributesOf(page)).toEqual(setup);
  }
});

it('plays the last game on request, and keeps that replay apart from the set-up', async () => {
  const page = await open();
  await crash(page);
  await button(page, '404').click();
  const drawn = await attributesOf(page);
  const html = await copy(page, 'Copy the HTML');

  await button(page, 'Watch replay').click();
  await stage(page).getByRole('slider').waitFor();
  expect(await copy(page, 'Copy the HTML')).toBe(html);
  await page.locator('#play').scrollIntoViewIfNeeded();
  await expectGame(page, (game) => game.status).toBe('over');
  await button(page, 'Play it yourself').click();
  await expect.poll(() => attributesOf(page)).toEqual(drawn);

  // A new rule ends the replay, so that it is seen to apply. Back returns to the replay.
  await button(page, 'Watch replay').click();
  await button(page, 'slow').click();
  await expect.poll(() => attributesOf(page)).toEqual({ ...drawn, speed: 'slow' });
  await page.goBack();
  await stage(page).getByRole('slider').waitFor();
  await button(page, 'Play it yourself').click();
  await expect.poll(() => attributesOf(page)).toEqual({ ...drawn, speed: 'slow' });
});

it('keeps the last game through an ignored attribute and a reload', async () => {
  const page = await open();
  await crash(page);
  const link = await copy(page, 'Copy replay link');
  await type(page, 'speed', '100');
  await page.reload();
  await page.locator('#play').getByRole('link', { name: 'speed' }).waitFor();
  expect(await copy(page, 'Copy replay link')).toBe(link);
});

it("keeps the visitor's own image through a reload", async () => {
  const page = await open();
  await type(page, 'head-sprite', 'icon.svg');
  await page.reload();
  expect(await copy(page, 'Copy the HTML')).toContain('head-sprite="icon.svg"');
  expect(await page.locator('.notice').count()).toBe(0);
});
