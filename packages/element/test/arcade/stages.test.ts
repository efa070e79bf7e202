import { defineMode, verifyReplay } from '@snake/core';
import { describe, expect, it, vi } from 'vitest';
import { journey } from '../../src/arcade/journey/stages.js';
import { registerMode, type SnakeGame, type Stage } from '../../src/index.js';
import { corridor, recordGame } from '../fixture.js';
import { followRun } from '../journey/following.js';
import { limitStorage } from './clock.js';
import { buttonOf, choose, details, find, log, modesOf, mount, render, textOf } from './patron.js';

/** A row of `cols` cells, all but the first with food. Going straight wins on tick `goal`. */
const row = (cols: number, goal = 2) => ({
  map: `>${'.'.repeat(cols - 1)} ${'#'.repeat(cols)}`,
  food: cols - 1,
  targetScore: goal,
});
const tagOf = (name: string, cols: number, more = '') => {
  const { map, food, targetScore } = row(cols);
  return `<snake-stage name="${name}" ${more} map="${map}" food="${food}" target-score="${targetScore}"></snake-stage>`;
};
const [yard, cellar, attic] = [tagOf('Yard', 5), tagOf('Cellar', 6), tagOf('Attic', 7)];
const base = 'motion="step" length="1" speed="500ms"';
const visit = (stages = yard + cellar + attic, attributes = '') =>
  mount(`${base} ${attributes}`, stages);

const settle = () => vi.advanceTimersByTimeAsync(0);
const cardOf = (element: SnakeGame) => textOf(element, '.panel');
const lastStage = () => details('end').at(-1).stage;

async function win(element: SnakeGame) {
  element.restart();
  await vi.advanceTimersByTimeAsync(5000);
}

async function lose(element: SnakeGame) {
  element.restart();
  element.turn('down');
  await vi.advanceTimersByTimeAsync(5000);
}

/** The names of the stages that can be picked. */
async function reached(element: SnakeGame) {
  await choose(element, 'Stages');
  const open = element.shadowRoot!.querySelectorAll('.option[aria-disabled=false] strong');
  const names = [...open].map(({ textContent }) => textContent);
  await choose(element, 'Done');
  return names;
}

describe('a series', () => {
  it('offers the same stage after a loss, and the next after a win', async () => {
    const element = await visit();
    expect(cardOf(element)).toMatch(/Stage 1 ?Yard Score 2 to win/);
    await lose(element);
    expect(lastStage()).toEqual({ index: 0, name: 'Yard', count: 3, stars: 0, total: 0 });
    await choose(element, 'Play again');
    await vi.advanceTimersByTimeAsync(5000);
    expect(lastStage()).toEqual({ index: 0, name: 'Yard', count: 3, stars: 1, total: 2 });
    expect([element.game.cols, element.game.status]).toEqual([5, 'won']);
    expect(verifyReplay(details('end')[1].replay, element.game.options).ok).toBe(true);

    await choose(element, 'Next stage');
    expect([element.game.cols, element.game.status]).toEqual([6, 'ready']);
    await win(element);
    await win(element);
    expect(lastStage()).toEqual({ index: 2, name: 'Attic', count: 3, stars: 1, total: 6 });
    expect(cardOf(element)).toContain('You have won every stage!');
    expect(cardOf(element)).not.toContain('New best');
    expect([buttonOf(element, 'Next stage'), log.warnings]).toEqual([undefined, []]);
  });

  it.each([
    ['1s', 3],
    ['999ms', 2],
    ['667ms', 2],
    ['666ms', 1],
  ])('gives a win in one second, with a par of %s, %i stars', async (par, stars) => {
    const element = await visit(tagOf('Yard', 5, `par="${par}"`));
    await win(element);
    expect(lastStage().stars).toBe(stars);
    expect(find(element, '[part=stars]').getAttribute('aria-label')).toBe(`Stars: ${stars}`);
  });

  it('plays a won stage again, and keeps its best', async () => {
    const element = await visit(tagOf('Yard', 5, 'par="1s"') + cellar);
    await win(element);
    element.speed = '900ms';
    await choose(element, 'Play again');
    await vi.advanceTimersByTimeAsync(5000);
    expect(lastStage()).toMatchObject({ name: 'Yard', total: 2, stars: 1 });
    expect(localStorage.getItem('snake-game:stages:1')).toBe('[["Yard",[3,2]]]');
  });

  it.each<[string, string, (element: SnakeGame) => unknown]>([
    ['step()', '', (element) => element.step()],
    ['an edit', '', (element) => element.edit({ type: 'score', by: 1 })],
    ['another speed', '', (element) => (element.speed = '900ms')],
    ['autoplay, until the player took over', 'autoplay', (element) => element.turn('right')],
    [
      'step(), before a save',
      '',
      (element) => {
        element.step();
        element.restore(element.snapshot());
        element.resume();
      },
    ],
  ])(
    'counts a win with the help of %s, and tells the page that it was aided',
    async (_, attributes, help) => {
      const element = await visit('', attributes);
      element.stages = [{ name: 'Yard', ...row(6, 3) }, row(7)];
      element.start();
      await vi.advanceTimersByTimeAsync(600);
      help(element);
      await vi.advanceTimersByTimeAsync(2000);
      expect(details('end')).toMatchObject([{ unaided: false, stage: { stars: 1 } }]);
      expect(buttonOf(element, 'Next stage')).toBeDefined();
    },
  );

  it('gives stars to two people, who have no best score', async () => {
    await win(await mount(base, '<snake-stage players="2" map=">.. ### >.#"></snake-stage>'));
    expect(lastStage().stars).toBe(1);
  });

  it.each([
    ['target-score="5"', 'Score 5 to win'],
    ['', 'Fill the board'],
  ])('gives a stage of zen with "%s" one goal', async (more, goal) => {
    const element = await mount('', `<snake-stage mode="zen" ${more}></snake-stage>`);
    expect(cardOf(element)!.match(/Score 5 to win|fill the board/gi)).toEqual([goal]);
  });

  it('goes on from a listener, and after reset-after', async () => {
    const element = await visit(undefined, 'reset-after="2s"');
    element.addEventListener('snake-end', () => element.restart(), { once: true });
    await win(element);
    expect(details('end').map(({ stage }) => stage.name)).toEqual(['Yard', 'Cellar']);
    expect([element.game.cols, element.game.status]).toEqual([7, 'ready']);
  });

  it("keeps a won stage's theme until the next shows", async () => {
    const element = await visit(tagOf('Yard', 5, 'theme="lcd"') + cellar, 'theme="dark"');
    await win(element);
    expect(find(element, '.frame').dataset.theme).toBe('lcd');
    await choose(element, 'Next stage');
    await settle();
    expect(find(element, '.frame').dataset.theme).toBe('dark');
  });

  it('shows a theme that is picked over a won stage', async () => {
    const element = await visit(undefined, 'menu');
    await win(element);
    await choose(element, 'Stages', 'Theme', 'Neon');
    expect([find(element, '.frame').dataset.theme, element.game.status]).toEqual(['neon', 'won']);
  });

  it('gives a won stage, and not the next, a new board', async () => {
    const element = await visit(undefined, 'ghost');
    await win(element);
    await choose(element, 'New board');
    expect(element.game.cols).toBe(5);
  });

  it('asks for no more than its goal, when the ghost has won it', async () => {
    const element = await visit(undefined, 'ghost');
    await win(element);
    await choose(element, 'Stages', '1. Yard');
    expect(textOf(element, '[part=hud]')).toContain('Lead');
    expect(cardOf(element)!.match(/Score.*?\d/g)).toEqual(['Score 2']);
  });

  it.each(['par="9s"', 'time-limit="1:00"'])('has the time in one place with %s', async (time) => {
    const element = await visit(tagOf('Yard', 5, time), 'lives="2"');
    expect(textOf(element, '[part=hud]')).toMatch(/Score.*Time.*Lives/);
  });

  it('shows the race of a link that comes over a won stage', async () => {
    const element = await visit(undefined, 'share');
    await win(element);
    location.hash = `snake=${recordGame().replay}`;
    window.dispatchEvent(new Event('hashchange'));
    await settle();
    location.hash = '';
    expect([element.game.seed, element.game.status]).toEqual(['recorded', 'ready']);
    await choose(element, 'Leave the race');
    expect(cardOf(element)).toContain('Cellar');
  });

  it('counts a restored game of the stage, but not another, nor autoplay', async () => {
    const other = await mount(`${base} map=">... ####" food="3" target-score="2"`);
    other.step();
    const foreign = other.snapshot();
    const element = await visit();
    element.start();
    await vi.advanceTimersByTimeAsync(600);
    const own = element.snapshot();
    for (const [snapshot, name] of [[foreign], [own, 'Yard']] as const) {
      element.restore(snapshot);
      element.resume();
      await vi.advanceTimersByTimeAsync(5000);
      expect(lastStage()?.name).toBe(name);
    }
    localStorage.clear();
    await visit(undefined, 'autoplay');
    await vi.advanceTimersByTimeAsync(5000);
    expect([details('end').at(-1).status, lastStage(), localStorage.length]).toEqual([
      'won',
      undefined,
      0,
    ]);
  });

  it('counts a save for its own stage, on a visit that opens at another', async () => {
    const first = await visit();
    first.start();
    await vi.advanceTimersByTimeAsync(600);
    const saved = JSON.parse(JSON.stringify(first.snapshot()));
    const element = await visit(undefined, 'stage="Attic"');
    element.restore(saved);
    element.resume();
    await vi.advanceTimersByTimeAsync(5000);
    expect(lastStage()).toMatchObject({ name: 'Yard', stars: 1 });
  });

  it.each([
    ['lives="3" wrap', 'lives="2" wrap="false"', { lives: 2, wrap: false }],
    ['lives="3" speed="slow"', `rules='{"lives":2,"tickMs":50}'`, { lives: 2, tickMs: 50 }],
    [
      `rules='{"solidTail":true,"cols":9}'`,
      `grid-size="12" rules='{"starveAfter":9}'`,
      { solidTail: true, starveAfter: 9, cols: 12 },
    ],
    ['grid-size="30" maze="box"', 'map="..>. .... ...."', { cols: 4, rows: 3 }],
    ['map="..>. .... ...."', 'grid-size="12" opponents', { cols: 12, players: 2 }],
  ])('lays over a tag with %s a stage with %s', async (tag, stage, options) => {
    const { game } = await mount(`${tag} target-score="5"`, `<snake-stage ${stage}></snake-stage>`);
    expect(game.options).toMatchObject({ ...options, targetScore: 5 });
    expect(log.warnings).toEqual([]);
  });
});

describe('progress', () => {
  it('opens a visit at the first stage not won, with those reached to pick from', async () => {
    await win(await visit());
    const element = await visit();
    expect([element.game.cols, await reached(element)]).toEqual([6, ['1. Yard', '2. Cellar']]);
    await choose(element, 'Stages', '3. Attic');
    expect(element.game.cols).toBe(6);
    await choose(element, '1. Yard');
    await settle();
    expect([element.game.cols, find(element, '.layer')]).toEqual([5, null]);
    expect((await visit(undefined, 'storage="other"')).game.cols).toBe(5);
  });

  it('outlives stages that are added, moved and removed', async () => {
    const first = await visit();
    await win(first);
    await win(first);
    await win(await visit(attic));
    const element = await visit(tagOf('Porch', 8) + tagOf('Roof', 9) + cellar + yard);
    expect(element.game.cols).toBe(8);
    expect(await reached(element)).toEqual(['1. Porch', '3. Cellar', '4. Yard']);
    await win(element);
    expect(lastStage().total).toBe(6);
  });

  it('survives two tabs, one of them with storage full for a while', async () => {
    const tag = (more: string) =>
      `<snake-game ${base} ${more}>${yard + cellar + attic}</snake-game>`;
    const one = await render(tag('') + tag('stage="attic"'));
    const two = one.nextElementSibling as SnakeGame;
    limitStorage(0);
    await win(one);
    limitStorage(10_000);
    await win(two);
    await win(one);
    expect(lastStage()).toMatchObject({ name: 'Cellar', total: 6 });
    expect(await reached(await visit())).toHaveLength(3);
  });

  it.each(['{', '7', '{"Yard":[3,2]}', '[null,["Yard"],["Yard",[9,2]],["Yard",[3,"2"]]]'])(
    'takes %s for none',
    async (junk) => {
      localStorage.setItem('snake-game:stages:1', junk);
      const element = await visit();
      await win(element);
      expect(lastStage()).toMatchObject({ name: 'Yard', total: 2 });
    },
  );

  it.each(['__proto__', '<img src=x>', '{n} $&'])('keeps the name %s as text', async (name) => {
    const element = await visit(tagOf(name, 5) + cellar);
    expect(cardOf(element)).toContain(name);
    await win(element);
    expect((await visit(tagOf(name, 5) + cellar)).game.cols).toBe(6);
  });
});

describe('a framework', () => {
  it('adds, changes and removes children at any time', async () => {
    const element = await visit('');
    element.insertAdjacentHTML('beforeend', yard + cellar);
    await settle();
    expect(cardOf(element)).toContain('Yard');
    const [first] = element.querySelectorAll('snake-stage');
    first.lives = 4;
    expect(element.game.options.lives).toBe(4);
    first.setAttribute('name', 'Garden');
    await settle();
    expect(cardOf(element)).toContain('Garden');
    first.remove();
    await settle();
    expect(cardOf(element)).toContain('Cellar');
    element.replaceChildren();
    await settle();
    expect([element.game.cols, buttonOf(element, 'Stages'), log.warnings]).toEqual([
      20,
      undefined,
      [],
    ]);
  });

  it("has a stage tried again only when it changes, or the tag's rules do", async () => {
    const tried: number[] = [];
    const setup = ({ game }) => void tried.push(game.cols);
    registerMode(defineMode({ name: 'tried', version: 1, setup }));
    const tag = (cols: number) => tagOf(`Room ${cols}`, cols, 'mode="tried"');
    const element = await visit(yard + tag(6) + tag(7));
    const triedAfter = async (change: () => unknown) => {
      tried.length = 0;
      change();
      await settle();
      return tried;
    };
    expect(await triedAfter(() => (element.theme = 'dark'))).toEqual([]);
    expect(await triedAfter(() => element.insertAdjacentHTML('beforeend', tag(8)))).toEqual([8]);
    expect(await triedAfter(() => element.children[1].setAttribute('lives', '2'))).toEqual([6]);
    expect(await triedAfter(() => (element.wrap = true))).toEqual([6, 7, 8]);
  });

  it('changes an item of `stages` in place, and sets the list again', async () => {
    const element = await visit('');
    const stage = { ...row(5), lives: 2 };
    element.stages = [stage];
    await settle();
    stage.lives = 3;
    element.stages = [stage];
    expect(element.game.options.lives).toBe(3);
  });

  it('loses no game and no result by rendering again, and warns once', async () => {
    const element = await visit('');
    const stages = () => [
      { name: 'Yard', ...row(5), lives: 'many' },
      { name: 'Cellar', ...row(6) },
    ];
    element.stages = stages();
    element.addEventListener('snake-tick', () => (element.stages = stages()));
    element.addEventListener(
      'snake-end',
      () => (element.stages = [...stages(), { name: 'Attic', ...row(7) }]),
    );
    await win(element);
    expect([element.game.status, details('end')[0].unaided]).toEqual(['won', true]);
    expect(buttonOf(element, 'Next stage')).toBeDefined();
    expect(log.warnings).toHaveLength(1);
  });

  it('leaves a game under way as it is when its stage goes, or another is opened', async () => {
    const element = await visit(yard + tagOf('Cellar', 6, 'speed="fast"') + attic);
    element.start();
    element.stage = 'Cellar';
    await vi.advanceTimersByTimeAsync(5000);
    expect(details('end')).toMatchObject([{ elapsedMs: 1000, stage: { name: 'Yard' } }]);
    element.restart();
    element.children[1].remove();
    await vi.advanceTimersByTimeAsync(5000);
    expect(details('end')[1]).toMatchObject({ elapsedMs: 160, unaided: true });
    expect(lastStage()).toBeUndefined();
  });
});

describe('a mistake', () => {
  const good = { name: 'Yard', gridSize: 12, targetScore: 5 };
  it.each<[unknown, RegExp]>([
    [{ ...good, timeLimit: 'soon' }, /stage "Yard": time-limit="soon" is ignored: expected/],
    [{ ...good, par: '2' }, /stage "Yard": par="2" is ignored: expected/],
    [{ ...good, length: 500 }, /stage "Yard": length="500" is ignored/],
    [{ ...good, mode: 'nihgt' }, /stage "Yard": mode="nihgt" is ignored: no mode is registered/],
    [{ ...good, rules: { legend: { ab: 'apple' } } }, /stage "Yard": rules=.*legend/],
    [{ ...good, 'time-limit': '9s' }, /stage "Yard": time-limit is ignored: .*camelCase/],
    [{ gridSize: 12, timeLimit: '1:00', mode: 'night' }, /stage 1: it has no goal/],
    [{ ...good, name: 'Cellar' }, /stage "Cellar": another has this name/],
  ])('in %j says which stage and why, and the rest plays', async (stage, message) => {
    const element = await mount();
    element.stages = [stage as Stage, { name: 'Cellar', opponents: 1 }];
    element.start();
    await settle();
    expect([element.game.cols, element.game.status]).toEqual([12, 'playing']);
    expect(log.warnings).toEqual([expect.stringMatching(message)]);
    expect(details('error')).toHaveLength(1);
  });

  it('that a later script could have mended is told once the page has loaded', async () => {
    const loading = vi.spyOn(document, 'readyState', 'get').mockReturnValue('interactive');
    await visit(tagOf('Yard', 5, 'mode="nihgt"'), 'stage="Roof"');
    const early = [...log.warnings];
    loading.mockRestore();
    window.dispatchEvent(new Event('load'));
    await settle();
    expect([early, log.warnings]).toEqual([
      [],
      [expect.stringContaining('"nihgt"'), expect.stringContaining('"Roof"')],
    ]);
  });

  it('in `stage` costs an ordinary game no "New best"', async () => {
    const element = await mount(`${base} ${corridor} stage="Roof"`);
    await win(element);
    expect(cardOf(element)).toContain('New best');
  });

  it('leaves out what is no stage, and names a stage that is not there', async () => {
    const element = await mount(`stages='[null, ${JSON.stringify(good)}]' stage="Roof"`);
    expect(element.game.cols).toBe(12);
    expect(log.warnings).toEqual([
      expect.stringContaining('stage 1: '),
      expect.stringContaining('"Roof"'),
    ]);
  });
});

describe('the journey', () => {
  const mapOf = ({ game }: SnakeGame) => game.options.map?.replace(/\s+/g, '');
  const [first, second] = journey.map(({ map }) => map?.replace(/\s+/g, ''));

  it("takes none of the page's rules, and goes on at the next visit", async () => {
    const page = 'menu motion="step" mode="night" grid-size="30" opponents theme="lcd"';
    const element = await mount(page);
    await choose(element, 'Journey', '1. Classic');
    await settle();
    expect([mapOf(element), modesOf(element), element.game.options.players]).toEqual([
      first,
      [],
      1,
    ]);
    expect(find(element, '.frame').dataset.theme).toBe('lcd');
    await followRun(element, journey[0]);
    expect(lastStage()).toMatchObject({ index: 0, count: journey.length, stars: 3 });
    expect([mapOf(await mount(page)), log.warnings]).toEqual([second, []]);
    expect((await mount('menu="mode"')).game.cols).toBe(20);
  });

  it('opens the stage that is picked to turn it on, though a later one is due', async () => {
    localStorage.setItem('snake-game:journey:1', JSON.stringify([[journey[0].name, [3, 12]]]));
    const element = await mount('menu');
    await choose(element, 'Journey', '1. Classic');
    await settle();
    expect(mapOf(element)).toBe(first);
  });

  it('opens the stage that the tag names, with no warning', async () => {
    const element = await mount(`menu="journey" stage="${journey[1].name}"`);
    expect([mapOf(element), log.warnings]).toEqual([second, []]);
  });

  it('is on from the start where the menu offers no other rules', async () => {
    const element = await mount('menu="journey theme"', '<p slot="ready">Welcome</p>');
    expect(mapOf(element)).toBe(first);
    expect(find(element, '[part=stage]').closest('slot')).toBe(null);
  });

  it('gives way to a mode, to the daily challenge and to its own switch', async () => {
    const element = await mount('menu');
    for (const names of [['Modes', 'Night'], ['Daily challenge', 'Daily challenge'], ['Journey']]) {
      await choose(element, 'Menu');
      [...element.shadowRoot!.querySelectorAll<HTMLElement>('[role=tab]')].at(-1)!.click();
      await element.updateComplete;
      await choose(element, '1. Classic');
      await settle();
      expect(mapOf(element)).toBe(first);
      await choose(element, 'Menu', ...names, 'Done');
      expect(mapOf(element)).toBeUndefined();
    }
  });
});
