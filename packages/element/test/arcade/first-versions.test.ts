// What the first release left in a player's storage and links, under version 1 of each mode.
import { createGame, encodeReplay, loadReplay } from '@snake/core';
import * as modes from '@snake/core/modes';
import { describe, expect, it, vi } from 'vitest';
import { registerMode } from '../../src/index.js';
import { hashRules } from '../../src/scores/best-scores.js';
import golden from '../golden/modes-1.json';
import { play } from './clock.js';
import { log, modesOf, mount, stepToEnd, textOf } from './patron.js';

const bestOf = (element) => Number(textOf(element, '[part~=best-reading] [part=value]'));
const versionsOf = ({ game }) => new Set(game.options.modes.map(({ version }) => version));

async function visit(attributes: string, storage = {}) {
  for (const [key, value] of Object.entries<string>(storage)) localStorage.setItem(key, value);
  const element = await mount(attributes);
  await vi.advanceTimersByTimeAsync(100);
  expect(log.warnings).toEqual([]);
  return element;
}

describe.each(golden.visits)('$attributes', ({ attributes, score, ticks, link, storage }) => {
  const replay = link.replace('#snake=', '');

  it("keeps its best score in a game under today's rules", async () => {
    const element = await visit(attributes, storage);
    expect(element.game.options.modes).toEqual(modesOf(element).map((name) => modes[name]));
    expect(bestOf(element)).toBe(score);
  });

  it('races its ghost and its link under their own rules', async () => {
    const { seed } = loadReplay(replay, { modes: Object.values(modes) }).game;
    const racer = await visit(`${attributes} ghost="best"`, storage);
    const seen = [[racer.game.seed, versionsOf(racer), textOf(racer, '.panel')]];
    history.replaceState(null, '', `/${link}`);
    const friend = await visit('share');
    seen.push([friend.game.seed, versionsOf(friend), textOf(friend, '.panel')]);
    const race = [seed, new Set([1]), expect.stringMatching(`\\b${score}`)];
    expect(seen).toEqual([race, race]);
  });

  it('plays as a replay to the same end', async () => {
    const element = await visit(`replay="${replay}"`);
    stepToEnd(element);
    const { game } = element;
    expect([game.tick, game.score, !!game.result]).toEqual([ticks, score, true]);
  });
});

it('restores a save under the version that it names', async () => {
  const { link } = golden.visits.find(({ attributes }) => attributes.includes('wings'))!;
  const replay = link.replace('#snake=', '');
  const playback = loadReplay(replay, { modes: Object.values(modes) });
  playback.seek(10);
  const element = await visit('mode="wings"');
  element.restore(JSON.stringify(playback.game.snapshot()));
  expect([element.game.tick, versionsOf(element)]).toEqual([10, new Set([1])]);
});

it('plays the newest version for rules that name an earlier one', async () => {
  const element = await visit(`rules='{ "modes": ["wings@1"] }'`);
  expect(element.game.options.modes).toEqual([modes.wings]);
});

it('races a ghost that is too long to open at once under its own rules', async () => {
  const attributes = 'mode="zen" ghost="best" motion="step"';
  const zenOf = (version) => ({ ...modes.zen, ...(version === 1 && modes.zen.earlier![0]) });
  const { options } = (await visit(attributes)).game;
  for (const version of [1, 2]) {
    const game = createGame({ ...options, modes: [zenOf(version)] });
    while (game.tick < 20_000) game.step();
    const key = hashRules(game);
    const run = { key, rank: 1, seed: game.seed, replay: encodeReplay(game) };
    const stored = version === 1 ? run : { ...run, versions: { zen: 2 } };
    localStorage.setItem('snake-game:ghosts:1', JSON.stringify([stored]));
    const element = await mount(attributes);
    expect(textOf(element, '[part~=lead-reading]')).toBeUndefined();
    expect([element.game.seed, versionsOf(element)]).toEqual([game.seed, new Set([version])]);
  }
});

it.each([
  ['the next version', [1], [2, 1]],
  ['a version that lists one older than the record', [2], [3, 1, 2]],
])("carries a best score over to %s of a page's own mode", async (_, then, now) => {
  const register = ([version, ...earlier]: number[]) =>
    registerMode({ name: 'own', version, earlier: earlier.map((version) => ({ version })) });
  register(then);
  const { score } = await play(await visit('mode="own" motion="step"'), 2);
  register(now);
  const element = await visit('mode="own"');
  expect([versionsOf(element), bestOf(element)]).toEqual([new Set([now[0]]), score]);
});

it("keeps the day's best and the streak", async () => {
  const { day, score, streak, storage } = golden.daily;
  vi.setSystemTime(`${day}T13:00Z`);
  const element = await visit('menu', storage);
  expect([element.game.seed, bestOf(element)]).toEqual([day, score]);
  expect(textOf(element, '.panel')).toContain(`${streak} days in a row`);
});

it("keeps the menu's choices", async () => {
  const element = await visit('menu', golden.choices.storage);
  expect(modesOf(element).sort()).toEqual(golden.choices.modes);
});
