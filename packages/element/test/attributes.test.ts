import { afterEach, describe, expect, it, vi } from 'vitest';
import { dashed, parsers } from '../src/settings/decorators.js';
import { cleanUp, corridor, details, find, log, mount, recordGame, textOf } from './fixture.js';

const attributeNames = [...parsers.keys()];

afterEach(cleanUp);

describe('attributes as people type them', () => {
  it.each([
    ...['30x20', '30X20', '30 x 20', '30×20', '30*20', '30,20', ' 30 20 ', '３０ｘ２０'].map(
      (size) => [`grid-size="${size}"`, { cols: 30, rows: 20 }] as const,
    ),
    ['grid-size="12"', { cols: 12, rows: 12 }],
    ['speed="slow"', { tickMs: 200 }],
    ['speed="normal"', { tickMs: 125 }],
    ['speed=" FAST "', { tickMs: 80 }],
    ['speed="7,5"', { tickMs: 133 }],
    ['speed="0.1"', { tickMs: 10_000 }],
    ['speed="60"', { tickMs: 17 }],
    ['speed="125 ms"', { tickMs: 125 }],
    ['speed=".25s"', { tickMs: 250 }],
    ['wrap', { wrap: true }],
    ['wrap="wrap"', { wrap: true }],
    ['wrap="false"', { wrap: false }],
    ['wrap=" Off"', { wrap: false }],
    ['food=" 3 " length="5"', { food: 3, length: 5 }],
    ['food="0"', { food: 0 }],
    ...['10,000', '10 000', '10\u202f000', "10'000"].map(
      (count) => [`food="${count}"`, { food: 10_000 }] as const,
    ),
    ['food="1.500"', { food: 1500 }],
    ['speed="1,000ms"', { tickMs: 1000 }],
    ['speed="16,667ms"', { tickMs: 17 }],
    ['speed="1,250s"', { tickMs: 1250 }],
    ['speed="7.500"', { tickMs: 133 }],
    ['seed="0"', { seed: '0' }],
    ['seed=" Mixed Case "', { seed: 'Mixed Case' }],
    ['maze="Rooms"', { maze: 'rooms' }],
    ['maze="off" preset="pocket"', { wrap: true }],
    ['opponents', { players: 2, endWith: 0 }],
    ['preset="Ladder"', { cols: 30, tickMs: 190 }],
    ['grid-size="" speed=" " map="" rules=""', { cols: 20, tickMs: 125 }],
  ] as const)('%s', async (attributes, options) => {
    expect((await mount(attributes)).game.options).toMatchObject(options);
    expect(log.warnings).toEqual([]);
  });

  it('theme="Dark"', async () => {
    expect(find(await mount('theme="Dark"'), '.frame').dataset.theme).toBe('dark');
  });

  it.each([
    ['Time, LEVEL  time', 'Time 00:00Level 1'],
    ['speed length', 'Speed 125 msLength 3'],
    ['none', undefined],
    ['Off', undefined],
    ['false', undefined],
  ])('hud="%s"', async (hud, text) => {
    expect(textOf(await mount(`hud="${hud}"`), '[part=hud]')).toBe(text);
  });

  it.each([
    ['opponents="2"', 'You 0Bot 1 0Bot 2 0'],
    ['opponents="1" players="2"', 'Player 1 0Player 2 0Bot 0'],
  ])('%s names the snakes in the HUD', async (attributes, text) => {
    expect(textOf(await mount(attributes), '[part=hud]')).toBe(text);
  });

  it('storage="off"', async () => {
    const element = await mount(`${corridor} storage="off" speed="60" motion="step" autostart`);
    await vi.waitUntil(() => element.game.result, 20_000);
    expect([textOf(element, '[part=hud]'), localStorage.length]).toEqual(['Score 2Best 2', 0]);
  });

  it('a map with a BOM, CRLF, indentation and blank lines around it', async () => {
    const element = await mount();
    element.map = '\uFEFF\r\n    ..>..  \r\n    .###.\r\n\r\n  ';
    expect(element.game.options.map).toBe('..>..\n.###.');
  });

  it('a replay with white space around it', async () => {
    expect((await mount(`replay=" \n${recordGame().replay}\n"`)).game.seed).toBe('recorded');
  });
});

describe('a value that cannot be used', () => {
  it.each([
    ['grid-size', '0', '2 to 1024'],
    ['grid-size', '-5', '2 to 1024'],
    ['grid-size', 'big', '30x20'],
    ['grid-size', '99999', '2 to 1024'],
    ['cell-size', '2em', '2 to 500'],
    ['speed', '100', '100ms'],
    ['speed', '0', '0.1 to 60'],
    ['speed', '1.000ms', '1000ms or 1ms'],
    ['food', '10.000', '10000 or 10'],
    ['food', '10,001', '0 to 10000'],
    ['reset-after', '1,500s', '1500s or 1.5s'],
    ['speed', 'constructor', 'slow, normal, fast'],
    ['theme', 'drak', 'auto, light, dark'],
    ['preset', 'toString', 'sprint, rabbit'],
    ['rules', '{cols: 3}', 'JSON'],
    ['rules', '[]', 'JSON object'],
    ['rules', '{"colls":3}', 'colls is unknown'],
    ['rules', '{"tickMs":0,"cols":9}', 'tickMs must be'],
    ['wrap', 'maybe', 'true or false'],
    ['length', '2.5', 'whole number'],
    ['length', '500', 'length'],
    ['players', '5', '1 to 4'],
    ['map', '...\n..', 'line 2'],
    ['maze', 'spiral', 'box, corners'],
    ['replay', 'nonsense', 'replay'],
    ['reset-after', '3', '3s'],
    ['hud', 'score coins', 'score, goal, best'],
    ['pad', 'left', 'auto, on, off'],
    ['motion', 'jerky', 'smooth, step'],
    ['bot', 'myBot', 'element.bot'],
    ['keys', 'hjkl', 'element.keys'],
    ['labels', '{"play":5}', 'text for play'],
    ['labels', 'play: Go', 'JSON'],
    ['rules', '{"seed":{"toString":1}}', 'seed must be'],
    ['rules', '{"players":{"valueOf":1,"toString":1}}', 'players must be'],
    ['rules', '{"cols":{"toString":1},"start":null}', 'cols must be'],
    ['rules', '{"__proto__":{"cols":1}}', '__proto__'],
  ])('%s="%s" warns once of "%s", and the default plays', async (attribute, value, cause) => {
    const element = await mount(`${attribute}='${value}'`);
    element.restart();
    element.sound = false;
    element.restart();
    element.step();
    await element.updateComplete;

    expect(log.warnings).toHaveLength(1);
    const [message] = log.warnings;
    expect(message).toContain(`${attribute}="${value}"`);
    expect(message.split('is ignored')[1]).toContain(cause);
    expect(details('error')).toEqual([{ message, attribute, value }]);
    expect(element.game.options).toMatchObject({ cols: 20, rows: 20, tickMs: 125, length: 3 });
    expect(element.game.tick).toBe(1);
  });

  it('costs no other attribute', async () => {
    const { game } = await mount('grid-size="1" length="900" food="4" speed="fast"');
    expect(game.options).toMatchObject({ cols: 20, length: 3, food: 4, tickMs: 80 });
    expect(details('error').map(({ attribute }) => attribute)).toEqual(['grid-size', 'length']);
  });

  it('is reported at once during a game, and again only if it comes back', async () => {
    const element = await mount();
    element.start();
    for (const rules of [{ cols: 1 }, { cols: 1 }, { cols: 9 }, { cols: 1 }]) {
      element.rules = rules;
      await element.updateComplete;
    }
    expect(log.warnings).toHaveLength(2);
    expect(element.game.status).toBe('playing');
  });

  it('may be an object that JSON cannot hold', async () => {
    const element = await mount();
    const rules: any = {};
    element.rules = rules.self = rules;
    expect(element.game.cols).toBe(20);
    expect(log.warnings).toEqual([expect.stringContaining('circular')]);
  });
});

describe('properties', () => {
  it('cost one render for a change, and none for a read', async () => {
    const element = await mount();
    await element.updateComplete;
    let renders = 0;
    element.addController({ hostUpdated: () => renders++ });
    element.gridSize = 9;
    expect(element.game.cols).toBe(9);
    element.theme = 'dark';
    expect([element.game.rows, renders]).toEqual([9, 0]);
    expect([await element.updateComplete, element.game.cols, renders]).toEqual([true, 9, 1]);
    await element.updateComplete;
    expect(renders).toBe(1);
  });

  it('exist for every attribute, before any is set', async () => {
    const element = await mount();
    for (const name of attributeNames) {
      expect(name in element && element[name]).toBeUndefined();
      element.setAttribute(dashed(name), 'x');
      expect(element[name]).toBe('x');
      element.removeAttribute(dashed(name));
      expect(element[name]).toBeUndefined();
    }
  });

  it('read a switch as a boolean', async () => {
    expect(await mount('wrap sound="false"')).toMatchObject({ wrap: true, sound: false });
  });

  it('leave opponents unset when empty, unlike the bare attribute', async () => {
    const element = await mount('opponents');
    element.opponents = '';
    expect(element.game.snakes).toHaveLength(1);
  });

  it('keep a bot when its attribute is set or removed', async () => {
    const element = await mount();
    const bot = (element.bot = () => undefined);
    element.setAttribute('bot', 'myBot');
    element.removeAttribute('bot');
    expect([element.bot, log.warnings.length]).toEqual([bot, 1]);
  });

  it('take typed values and text, and are seen by the next call', async () => {
    const element = await mount();
    Object.assign(element, { gridSize: 9, speed: '50ms', wrap: '', seed: 0, rules: { food: 2 } });
    element.start();
    expect(element.game.options).toMatchObject({
      cols: 9,
      tickMs: 50,
      wrap: true,
      seed: '0',
      food: 2,
    });
  });

  it('work before the element is in a page', () => {
    const element = document.createElement('snake-game');
    element.gridSize = '8x6';
    element.step();
    expect(element.game).toMatchObject({ cols: 8, rows: 6, tick: 1 });
  });

  it.each([undefined, null])('go back to the default when React sets %s', async (nothing) => {
    const element = await mount('grid-size="9" wrap theme="neon" preset="ladder"');
    for (const name of [...attributeNames, 'bot', 'keys', 'labels']) element[name] = nothing;
    expect(element.game.options).toMatchObject({ cols: 20, wrap: false, tickMs: 125 });
    await element.updateComplete;
    expect(find(element, '.frame').dataset.theme).toBe('auto');
    expect(log.warnings).toEqual([]);
  });

  it('go back to the default when Vue takes a number away', async () => {
    const element = await mount();
    element.food = 3;
    expect(element.game.food).toHaveLength(3);
    element.food = 0;
    element.removeAttribute('food');
    expect(element.game.food).toHaveLength(1);
  });

  it('change nothing when given an equal value', async () => {
    const element = await mount(`speed="fast" grid-size="9" rules='{"food":2}'`);
    const { game } = element;
    Object.assign(element, { speed: 12.5, gridSize: '9 x 9', rules: { food: 2 }, theme: 'lcd' });
    expect(element.game).toBe(game);
  });

  it('let React turn a switch off, and pass equal rules on each render', async () => {
    const element = await mount('preset="pocket"');
    element.wrap = false;
    for (let i = 1; i < 4; i++) {
      element.rules = { food: 2 };
      element.step();
      expect(element.game).toMatchObject({ tick: i, edits: 0, options: { wrap: false } });
    }
  });
});
