// What the first release left in a player's storage and links, under version 1 of each mode.
import { loadReplay } from '@snake/core';
import * as modes from '@snake/core/modes';
import { describe, expect, it, vi } from 'vitest';
import golden from '../golden/modes-1.json';
import './clock.js';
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

it("keeps the day's best and the streak", async () => {
  const { day, score, streak, storage } = golden.daily;
  vi.setSystemTime(`${day}T13:00Z`);
  const element = await visit('menu', storage);
  expect([element.game.seed, bestOf(element)]).toEqual([day, score]);
  expect(textOf(element, '.launch')).toContain(`${streak} days in a row`);
});

it("keeps the menu's choices", async () => {
  const element = await visit('menu', golden.choices.storage);
  expect(modesOf(element).sort()).toEqual(golden.choices.modes);
});
