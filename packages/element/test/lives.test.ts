import { defineMode, verifyReplay } from '@snake/core';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { registerMode, type SnakeGame } from '../src/index.js';
import { cleanUp, details, eventTypes, find, log, mount, stepToEnd, textOf } from './fixture.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  cleanUp();
  vi.useRealTimers();
});

const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const hudOf = (element: SnakeGame) => textOf(element, '.stats');
const press = (element: SnakeGame, code: string) =>
  find(element, '.frame').dispatchEvent(
    new KeyboardEvent('keydown', { code, key: code, bubbles: true, composed: true }),
  );

/** The snake runs into the edge on tick 4. */
const yard = 'motion="step" speed="100ms" food="0" length="1" map="..... .>... ..... ....."';

async function loseLife(attributes: string) {
  const element = await mount(attributes);
  element.focus();
  element.start();
  await wait(420);
  return element;
}

describe('the HUD', () => {
  it.each([
    ['lives="3"', 'Score 0 Best 0 Lives 3'],
    ['lives="1"', 'Score 0 Best 0'],
    ['target-score="1,000"', 'Score 0/1,000 Best 0'],
    ['lives="3" time-limit="90s" target-score="5"', 'Score 0/5 Best 0 Lives 3 Time 01:30'],
    [`rules='{"lives":2,"maxMs":5000}'`, 'Score 0 Best 0 Lives 2 Time 00:05'],
    ['preset="rabbit" lives="2" target-score="5"', 'Score 0/5 Lives 2'],
    ['hud="score" lives="3" time-limit="90s" target-score="5"', 'Score 0'],
    [
      'hud="time lives goal" lives="3" time-limit="90s" target-score="5"',
      'Time 01:30 Lives 3 Score 0/5',
    ],
    ['hud="none" lives="3"', undefined],
    ['players="2" lives="3" target-score="5"', 'Player 1 0/5 Player 2 0/5 Lives 3–3'],
  ])('with %s shows %s', async (attributes, readings) => {
    const element = await mount(attributes);
    const shown = [...element.shadowRoot!.querySelectorAll('.stat')].map(({ textContent }) =>
      textContent.replace(/\s+/g, ' ').trim(),
    );
    expect([shown.join(' ') || undefined, log.warnings]).toEqual([readings, []]);
  });

  const counter = defineMode({
    name: 'counter',
    version: 1,
    state: () => ({ ticks: 0 }),
    afterTick: ({ state }) => void state.ticks++,
  });

  it("follows a look's readings, as text", async () => {
    registerMode(counter, {
      readings: ({ state, game }) => [
        { label: '<b>Ticks', value: state.ticks * 1000 },
        { label: 'Way', value: game.snakes[0].direction },
      ],
    });
    const element = await mount('mode="counter" motion="step"');
    element.step();
    await element.updateComplete;
    expect(hudOf(element)).toMatch(/<b>Ticks 1,000 ?Way right$/);
  });

  it('reports faulty readings once, and plays on', async () => {
    registerMode(counter, { readings: () => 7 as never });
    const element = await mount('mode="counter" motion="step"');
    stepToEnd(element);
    await wait(0);
    expect(details('error')).toMatchObject([{ attribute: 'mode' }]);
    expect(details('end')).toHaveLength(1);
  });
});

describe('a lost life', () => {
  it('says what happened, waits, and costs no time', async () => {
    const element = await loseLife(`${yard} lives="3" time-limit="20s"`);
    expect(textOf(element, '.cue')).toBe('You hit the edge · Lives 2 Get ready');
    expect(textOf(element, '[role=status]')).toBe('You hit the edge. Lives 2');
    await wait(1400);
    expect([element.game.tick, element.game.elapsedMs]).toEqual([4, 400]);
    await wait(200);
    expect([element.game.tick, find(element, '.cue')]).toEqual([5, null]);
    await wait(5000);
    expect(eventTypes()).toEqual(['start', 'end']);
    const [{ replay, unaided, ticks }] = details('end');
    expect([unaided, ticks, verifyReplay(replay, element.game.options).ok]).toEqual([
      true,
      12,
      true,
    ]);
  });

  it('drops a turn that was meant to avoid the crash, and takes the next', async () => {
    const element = await loseLife(`${yard} lives="3"`);
    press(element, 'ArrowUp');
    await wait(500);
    expect(element.game.tick).toBe(4);
    press(element, 'ArrowDown');
    await wait(110);
    expect(element.game.snakes[0].head).toEqual({ x: 1, y: 2 });
  });

  it('of one of two people waits for that one, and keeps the turn of the other', async () => {
    const map = '........ ....>... ........ >....... ........';
    const element = await loseLife(
      `${yard} players="2" lives="2"`.replace(/map=".*?"/, `map="${map}"`),
    );
    expect(textOf(element, '.cue')).toContain('Player 1 hit the edge');
    const [first, second] = ['ArrowUp', 'KeyS'];
    await wait(500);
    press(element, second);
    await wait(200);
    expect(element.game.tick).toBe(4);
    press(element, first);
    await wait(110);
    expect(element.game.snakes.map(({ direction }) => direction)).toEqual(['up', 'down']);
  });

  it('can be paused, saved and restored', async () => {
    const element = await loseLife(`${yard} lives="3"`);
    element.pause();
    const saved = JSON.stringify(element.snapshot());
    const other = await mount();
    other.restore(JSON.parse(saved));
    await other.updateComplete;
    expect(hudOf(other)).toContain('Lives 2');
  });

  it('holds up no script that steps, no bot and no replay', async () => {
    const element = await mount(`${yard} lives="3"`);
    for (let i = 0; i < 12; i++) element.step();
    const [{ replay }] = details('end');
    const watched = await mount(`motion="step" replay="${replay}" autostart`);
    await wait(1250);
    expect([watched.game.tick, hudOf(watched)]).toEqual([12, expect.stringContaining('Lives 0')]);

    const demo = await mount(`${yard} lives="3"`);
    Object.assign(demo, { bot: () => undefined, autoplay: true });
    await wait(1050);
    expect(demo.game.tick).toBe(10);
  });
});

it('keeps a best score for each set of the new rules, and the old one where none is used', async () => {
  const rules = (options: object) => `rules='${JSON.stringify(options)}'`;
  const drawn = (name: string) =>
    rules({
      map: '>a. ###',
      foodKinds: [{ kind: 'apple' }, { kind: 'pear' }],
      legend: { a: name },
    });
  const keyOf = async (attributes: string) => {
    localStorage.clear();
    const map = attributes.includes('legend') ? '' : 'map=">.. ###"';
    (await mount(`motion="step" length="1" food="2" ${map} ${attributes}`)).start();
    await wait(10_000);
    expect(log.warnings).toEqual([]);
    return localStorage.key(0);
  };
  const keys = [];
  for (const each of [
    '',
    'lives="2"',
    'time-limit="9s"',
    rules({ headOn: 'longer' }),
    drawn('apple'),
    drawn('pear'),
  ])
    keys.push(await keyOf(each));
  expect(new Set(keys.filter(Boolean)).size).toBe(6);
  expect(await keyOf(`lives="1" ${rules({ headOn: 'both' })}`)).toBe(keys[0]);
});

it("draws a map with the signs of the legend in `rules`, and tells a mode's own ending", async () => {
  const exit = defineMode({
    name: 'exit',
    version: 1,
    tiles: { door: {} },
    afterTick({ game, edit }) {
      const { x, y } = game.snakes[0].head;
      if (game.tileAt(x, y)) edit({ type: 'end', status: 'won', reason: 'out' });
    },
  });
  registerMode(exit, { reasons: { out: 'You found the door' } });
  const element = await mount(
    `mode="exit" food="0" length="1" map=">.E. ...." rules='{"legend":{"E":"door"}}'`,
  );
  stepToEnd(element);
  expect(log.warnings).toEqual([]);
  expect(textOf(element, '.panel')).toContain('You win! You found the door');
});
