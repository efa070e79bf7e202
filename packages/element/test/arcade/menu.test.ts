import { createGame, defineMode } from '@snake/core';
import * as builtIn from '@snake/core/modes';
import { describe, expect, it, vi } from 'vitest';
import { registerMode } from '../../src/index.js';
import { play } from './clock.js';
import {
  buttonOf,
  choose,
  details,
  find,
  log,
  modesOf,
  mount,
  nameOf,
  render,
  textOf,
} from './patron.js';

const namesIn = (element, selector: string) =>
  [...element.shadowRoot.querySelectorAll(selector)].map(nameOf);
async function tabs(element) {
  if (buttonOf(element, 'Menu')) await choose(element, 'Menu');
  return namesIn(element, '[part~=tab-button]');
}
const chosen = (element) => namesIn(element, '[part~=option-button][aria-pressed=true]');

describe('the menu', () => {
  it('offers everything when bare, and else what is listed', async () => {
    expect(await tabs(await mount('menu'))).toHaveLength(8);
    expect(await tabs(await mount('menu="Theme, speed"'))).toEqual(['Theme', 'Speed']);
    for (const off of ['', 'menu="false"', 'menu="none"'])
      expect(await tabs(await mount(off))).toEqual([]);
    expect(log.warnings).toEqual([]);
    expect(await tabs(await mount('menu="colour"'))).toEqual([]);
    expect(log.warnings[0]).toMatch(/menu="colour" is ignored/);
  });

  it.each([true, ''])(
    'takes the property %j, as React and Vue set a bare attribute',
    async (on) => {
      const element = await mount();
      element.menu = on;
      await element.updateComplete;
      expect(await tabs(element)).toHaveLength(8);
    },
  );

  it('changes the ready game at once, and leaves the attributes alone', async () => {
    const element = await mount('menu');
    await choose(element, 'Keys', 'Night', 'Speed', 'Fast', 'Board size', '17×15', 'Food', '3');
    await choose(element, 'Opponents', '2', 'Theme', 'Neon');
    expect(modesOf(element)).toEqual(['keys', 'night']);
    expect(element.game.options).toMatchObject({ tickMs: 80, cols: 17, food: 3, players: 3 });
    expect(find(element, '.frame').dataset.theme).toBe('neon');
    expect([element.game.status, element.speed]).toEqual(['ready', undefined]);
    await choose(element, 'Play');
    expect([element.game.status, modesOf(element)]).toEqual(['playing', ['keys', 'night']]);
  });

  it("begins from the page's attributes, which stay on offer", async () => {
    const element = await mount('menu mode="walls" grid-size="12x7" speed="90ms" theme="sprint"');
    for (const [tab, value] of [
      ['Board size', '12×7'],
      ['Speed', '90 ms'],
      ['Theme', 'sprint'],
      ['Modes', 'Walls'],
    ]) {
      await choose(element, tab);
      expect(chosen(element)).toEqual([value]);
    }
    await choose(element, 'Walls', 'Board size', '24×21', '12×7');
    expect([modesOf(element), element.game.cols]).toEqual([[], 12]);
  });

  it('lets every pair be picked that combines, and no other', async () => {
    const element = await mount('menu storage="none"');
    const labelOf = ({ name }) => name[0].toUpperCase() + name.slice(1);
    let refused = 0;
    for (const first of Object.values(builtIn)) {
      await choose(element, labelOf(first));
      for (const second of Object.values(builtIn).filter((mode) => mode !== first)) {
        const isOff = buttonOf(element, labelOf(second)).getAttribute('aria-disabled') === 'true';
        const make = expect(() => createGame({ modes: [first, second] }));
        if (!isOff) make.not.toThrow();
        else {
          make.toThrow();
          refused++;
          await choose(element, labelOf(second));
          expect(buttonOf(element, labelOf(second)).textContent).toContain(
            `Not with ${labelOf(first)}`,
          );
        }
      }
      expect(modesOf(element)).toEqual([first.name]);
      await choose(element, labelOf(first));
    }
    expect(refused).toBeGreaterThan(0);
    expect(log.warnings).toEqual([]);
  });

  it('shows the choices in words, and only Play and Menu, on a first visit', async () => {
    const element = await mount('menu mode="keys night" speed="fast" opponents food="3"');
    const words = [...find(element, '.summary').children].map((each) => each.textContent);
    expect(words).toEqual(['Keys + Night', 'Speed: Fast', '20×20', 'Food: 3', 'Opponents: 1']);
    expect(find(element, '.layer')).toBeNull();
  });

  it.each([
    ['grid-size="7"', ['Modes'], 'Mines', 'Needs a larger board'],
    ['players="3"', ['Opponents'], '2', 'Does not go'],
    ['map="..... ..>.. ....."', ['Board size'], '17×15', 'Does not go'],
    ['length="12"', ['Board size', '10×9'], '10×9', 'Does not go'],
  ])('says why a choice cannot be picked with %s', async (attributes, path, name, why) => {
    const element = await mount(`menu ${attributes}`);
    const { options } = element.game;
    await choose(element, ...path, name);
    expect(buttonOf(element, name).textContent).toContain(why);
    expect([element.game.options, log.warnings]).toEqual([options, []]);
  });

  it('changes nothing, and makes no game, while the player only looks', async () => {
    let games = 0;
    registerMode(defineMode({ name: 'counted', version: 1, setup: () => void games++ }));
    const element = await mount('menu mode="counted"');
    games = 0;
    await choose(element, 'Modes', 'Speed', 'Board size', 'Food', 'Opponents', 'Theme', 'Done');
    expect(games).toBe(0);

    await choose(element, 'Daily challenge');
    find(element, '[part~=option-button]').click();
    await element.updateComplete;
    const { seed } = element.game;
    await choose(element, 'Speed', 'Modes');
    expect([element.game.seed, textOf(element, '.foot p')]).toEqual([
      seed,
      'A new choice leaves this game.',
    ]);
    await choose(element, 'Zen');
    expect([modesOf(element), textOf(element, '.foot p')]).toEqual([['zen'], 'Zen']);
  });

  it("plays the daily challenge at Play under that section, even from another game's pause", async () => {
    const element = await mount('menu');
    element.step();
    element.pause();
    await choose(element, 'Daily challenge', 'Play');
    expect(element.game).toMatchObject({ status: 'playing', tick: 0, cols: 17 });
    expect(element.game.seed).toMatch(/^\d{4}-/);

    element.step();
    element.pause();
    await choose(element, 'Board size');
    expect(chosen(element)).toEqual(['17×15']);
    await choose(element, 'Daily challenge', 'Daily challenge', 'Play');
    expect(element.game).toMatchObject({ status: 'playing', cols: 20 });
  });

  it('draws a random mix that plays', async () => {
    const element = await mount('menu grid-size="7"');
    const mixes = new Set();
    for (let i = 0; i < 15; i++) {
      await choose(element, 'Random mix');
      expect(modesOf(element).length).toBeGreaterThan(1);
      mixes.add(modesOf(element).join());
    }
    expect(mixes.size).toBeGreaterThan(5);
    expect(log.warnings).toEqual([]);
  });

  it('shows the best score of each set of rules, and comes back after a game', async () => {
    const element = await mount('menu motion="step"');
    await choose(element, 'Walls');
    const { score } = await play(element, 2);
    expect(details('end')).toMatchObject([{ unaided: true, isBest: true }]);
    await choose(element, 'Menu', 'Walls');
    expect(textOf(element, '[part=hud]')).toContain('Best 0');
    await choose(element, 'Walls');
    expect(textOf(element, '[part=hud]')).toContain(`Best ${score}`);
  });

  it('keeps a paused game while the player looks, and counts it once they pick other rules', async () => {
    const element = await mount('menu ghost mode="zen" food="300" motion="step"');
    await choose(element, 'Play');
    await vi.advanceTimersByTimeAsync(1000);
    element.pause();
    const { score } = element.game;
    await choose(element, 'Menu', 'Speed', 'Normal', 'Theme', 'Dark', 'Done');
    expect([element.game.status, score > 0]).toEqual(['paused', true]);
    await choose(element, 'Menu', 'Speed', 'Fast', 'Normal', 'Done');
    expect(element.game.status).toBe('ready');
    expect(textOf(element, '.frame')).toContain(`Best ${score}`);
    expect(textOf(element, '.panel')).toContain(`Score to beat: ${score}`);
  });

  it('is not changed by the second tap of a double tap on Menu', async () => {
    const element = await mount('menu motion="step"');
    await play(element, 0);
    await choose(element, 'Menu');
    const tap = () =>
      buttonOf(element, 'Holes').dispatchEvent(new MouseEvent('click', { detail: 1 }));
    tap();
    expect(modesOf(element)).toEqual([]);
    await vi.advanceTimersByTimeAsync(500);
    tap();
    expect(modesOf(element)).toEqual(['holes']);
  });

  it("holds back a preset's start, but not one that the page asks for", async () => {
    for (const [more, status] of [
      ['', 'ready'],
      ['autostart', 'playing'],
    ]) {
      const element = await mount(`menu preset="fullpage" grid-size="20" ${more}`);
      element.focus();
      expect(element.game.status).toBe(status);
    }
  });

  it('shows over autoplay, whose game follows the choice', async () => {
    const element = await mount('menu autoplay');
    await choose(element, 'Walls');
    expect([element.game.status, modesOf(element)]).toEqual(['playing', ['walls']]);
    await choose(element, 'Play');
    expect([find(element, '.layer'), modesOf(element)]).toEqual([null, ['walls']]);
  });

  it("offers a page's own mode, with its name as text", async () => {
    const element = await mount('menu');
    registerMode(defineMode({ name: 'own', version: 1 }), { label: '<i>Own</i>' });
    await element.updateComplete;
    await choose(element, '<i>Own</i>');
    await choose(element, 'Done');
    expect(modesOf(element)).toEqual(['own']);
    expect(textOf(element, '.summary')).toContain('<i>Own</i>');
  });
});

describe('choices', () => {
  it('are remembered under the prefix', async () => {
    await choose(await mount('menu storage="a"'), 'Keys', 'Speed', 'Slow');
    expect(JSON.parse(localStorage.getItem('a:choices:1')!)).toEqual({
      mode: 'keys',
      speed: '200ms',
    });
    expect((await mount('menu storage="a"')).game.tickMs).toBe(200);
    for (const other of ['menu', 'storage="a"', 'menu="theme" storage="a"'])
      expect((await mount(other)).game.tickMs).toBe(125);
  });

  it("of two games do not overwrite each other's", async () => {
    const first = await render('<snake-game menu></snake-game><snake-game menu></snake-game>');
    await choose(first, 'Keys');
    await choose(first.nextElementSibling as any, 'Speed', 'Fast');
    const later = await mount('menu');
    expect([modesOf(later), later.game.tickMs]).toEqual([['keys'], 80]);
  });

  it('give way when the page changes that attribute', async () => {
    const element = await mount('menu');
    await choose(element, 'Keys', 'Speed', 'Fast');
    element.speed = 'slow';
    expect([modesOf(element), element.game.tickMs]).toEqual([['keys'], 200]);
  });

  it('are left out on a page that has no room for them', async () => {
    await choose(await mount('menu'), 'Mines', 'Speed', 'Fast');
    const element = await mount('menu grid-size="4"');
    expect([modesOf(element), element.game.tickMs, log.warnings]).toEqual([[], 80, []]);
  });

  it.each(['{', 'null', '7', '[1]', '{"mode":{},"size":"9999","speed":"x","theme":"toString"}'])(
    'that are stored as %s leave the plain game',
    async (junk) => {
      localStorage.setItem('snake-game:choices:1', junk);
      const element = await mount('menu');
      expect(element.game.options).toMatchObject({ cols: 20, tickMs: 125 });
      await choose(element, 'Keys');
      expect([modesOf(element), log.warnings]).toEqual([['keys'], []]);
    },
  );

  it('work with storage denied', async () => {
    const deny = () => {
      throw new DOMException('Denied');
    };
    vi.stubGlobal('localStorage', { getItem: deny, setItem: deny, removeItem: deny });
    const element = await mount('menu ghost share motion="step"');
    await choose(element, 'Walls');
    const { seed } = await play(element, 1);
    element.reset();
    expect([modesOf(element), element.game.seed]).toEqual([['walls'], seed]);
  });
});
