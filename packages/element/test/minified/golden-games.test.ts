// The core's stored games, played by the copy of it that is minified into the tag.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadReplay, restoreGame, type GameView } from '@snake/core';
import { afterEach, expect, it, vi } from 'vitest';
import { allModes } from '../../../core/test/built-in/play.js';
import { modes } from '../../../core/test/golden/modes.js';
import { observe, outcomeOf } from '../../../core/test/support/observe.js';
import { registerMode, type SnakeGame } from '../../src/arcade/index.js';
import { cleanUp, log, mount } from '../fixture.js';

const tests = join(import.meta.dirname, '../../../core/test');
const read = (file: string): any[] => JSON.parse(readFileSync(join(tests, file), 'utf8'));
const ofModes = readdirSync(join(tests, 'built-in/golden')).flatMap((file) =>
  read(`built-in/golden/${file}`),
);

for (const mode of modes) registerMode(mode);
afterEach(cleanUp);

const outcome = (game: GameView) => outcomeOf(observe(game));

async function playedTo(tick: number, replay: string): Promise<SnakeGame> {
  const element = await mount(`replay="${replay}" hud="none"`);
  await vi.waitUntil(() => element.shadowRoot!.querySelector('[part~=seek]'), { timeout: 60_000 });
  for (let i = 0; i < tick; i++) element.step();
  expect(log.warnings).toEqual([]);
  return element;
}

it.each(read('golden/replays.json'))('plays the replay $name', async (stored) => {
  const { game } = await playedTo(stored.outcome.tick, stored.replay);
  expect({ ...outcome(game), status: stored.outcome.status }).toEqual(stored.outcome);
});

it.each([...read('golden/snapshots.json'), ...read('golden/version-2.json')])(
  'opens the snapshot $name, writes it as the source does, and continues',
  async ({ snapshot, later }) => {
    const element = await mount();
    element.restore(snapshot);
    const source = restoreGame(snapshot, { modes });
    source.pause();
    expect(element.game.snapshot()).toEqual(source.snapshot());
    element.resume();
    for (let i = 0; i < 10; i++) element.step();
    expect({ ...outcome(element.game), status: later.status }).toEqual(later);
  },
);

it.each(ofModes)('plays $name as the source does', async ({ replay }) => {
  const source = loadReplay(replay, { modes: allModes });
  source.seek(Infinity);
  const { game } = await playedTo(source.ticks, replay);
  expect(game.snapshot().state).toEqual(source.game.snapshot().state);
});
