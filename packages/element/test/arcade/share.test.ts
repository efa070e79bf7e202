import { createGame, defineMode, encodeReplay, type GameOptions } from '@snake/core';
import { walls } from '@snake/core/modes';
import { afterEach, describe, expect, it, vi } from 'vitest';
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
  recordGame,
  textOf,
} from './patron.js';

function offer(platform: { share?: unknown; clipboard?: unknown }) {
  for (const name of ['share', 'clipboard'])
    Object.defineProperty(navigator, name, { configurable: true, value: platform[name] });
}

afterEach(() => document.head.replaceChildren());

/** Offers a clipboard, and gives a way to read the link that was last copied. */
function clipboard() {
  const writeText = vi.fn<(text: string) => void>();
  offer({ clipboard: { writeText } });
  return () => writeText.mock.lastCall![0].split('\n').at(-1)!;
}

const goTo = (link: string) => history.replaceState(null, '', link.replace(/^.*?\/\/[^/]+/, ''));

async function share(attributes = 'share') {
  const element = await mount(`motion="step" ${attributes}`);
  const game = await play(element, 2);
  await choose(element, 'Share');
  await vi.advanceTimersByTimeAsync(0);
  return { element, game, replay: details('end').at(-1).replay };
}

async function follow(run: string, attributes = 'share') {
  history.replaceState(null, '', `/#snake=${run}`);
  return mount(`motion="step" ${attributes}`);
}

function crashed(options: GameOptions, edit?) {
  const game = createGame({ maxTicks: 5, ...options });
  if (edit) game.edit(edit);
  while (!game.result) game.step();
  return encodeReplay(game);
}

describe('Share', () => {
  it('hands the result and a link to the share sheet', async () => {
    const sheet = vi.fn(async () => {});
    offer({ share: sheet });
    const { game, replay } = await share('share mode="walls"');
    expect(sheet).toHaveBeenCalledExactlyOnceWith({
      text: `I scored ${game.score} points in Snake. Can you beat it?\nWalls\n${location.origin}/#snake=${replay}`,
    });
  });

  it('copies them where there is no sheet, or the page may not open it', async () => {
    for (const sheet of [
      undefined,
      () => Promise.reject(new DOMException('', 'NotAllowedError')),
    ]) {
      const writeText = vi.fn(async () => {});
      offer({ share: sheet, clipboard: { writeText } });
      const { element, replay } = await share();
      expect(writeText).toHaveBeenCalledWith(expect.stringContaining(`#snake=${replay}`));
      expect(buttonOf(element, 'Copied')).toBeDefined();
    }
  });

  it.each([
    ['has no Copy', async () => {}],
    ['is closed', () => Promise.reject(new DOMException('', 'AbortError'))],
    ['is open already', () => Promise.reject(new DOMException('', 'InvalidStateError'))],
    ['never answers', () => new Promise(() => {})],
  ])('copies the link only when asked to, if the sheet %s', async (_, sheet) => {
    const writeText = vi.fn();
    offer({ share: sheet, clipboard: { writeText } });
    const { element, replay } = await share();
    await vi.advanceTimersByTimeAsync(1000);
    expect(writeText).not.toHaveBeenCalled();
    await choose(element, 'Copy link');
    await vi.advanceTimersByTimeAsync(0);
    expect(writeText).toHaveBeenCalledExactlyOnceWith(`${location.origin}/#snake=${replay}`);
    expect(buttonOf(element, 'Copied')).toBeDefined();
  });

  it('shows the link after a sheet, if the clipboard is refused', async () => {
    offer({ share: async () => {} });
    const { element, replay } = await share();
    await vi.advanceTimersByTimeAsync(1000);
    await choose(element, 'Copy link');
    await vi.advanceTimersByTimeAsync(0);
    expect(find<HTMLInputElement>(element, 'input').value).toContain(replay);
  });

  it('copies nothing if the second of two clicks lands on Copy link', async () => {
    const writeText = vi.fn();
    offer({ share: async () => {}, clipboard: { writeText } });
    await choose((await share()).element, 'Copy link');
    expect(writeText).not.toHaveBeenCalled();
  });

  it.each([0, 5000])('opens one sheet at a time, which closes after %i ms', async (ms) => {
    const sheet = vi.fn(() => new Promise((resolve) => setTimeout(resolve, ms)));
    const writeText = vi.fn();
    offer({ share: sheet, clipboard: { writeText } });
    const { element } = await share();
    await vi.advanceTimersByTimeAsync(ms / 2);
    await choose(element, 'Share');
    expect(sheet).toHaveBeenCalledOnce();
    await vi.advanceTimersByTimeAsync(ms + 600);
    await choose(element, 'Share');
    expect([sheet.mock.calls.length, writeText.mock.calls]).toEqual([2, []]);
  });

  it('shows the link where neither is allowed', async () => {
    offer({});
    const { element, replay } = await share();
    expect(find<HTMLInputElement>(element, 'input').value).toContain(replay);
  });

  it.each([
    ['https://example.com/a?b=1', 'https://example.com/a?b=1#snake=RUN'],
    ['https://example.com/a?b#games', 'https://example.com/a?b&snake=RUN#games'],
    ['https://example.com/#/play', 'https://example.com/?snake=RUN#/play'],
    ['https://me:secret@example.com/', 'https://example.com/#snake=RUN'],
    ['/race', `${location.origin}/race#snake=RUN`],
    ['#games', `${location.origin}/?snake=RUN#games`],
  ])('points at the address %s', async (address, link) => {
    goTo('/?token=mine');
    const copied = clipboard();
    const { replay, game } = await share(`share="${address}"`);
    expect(copied()).toBe(link.replace('RUN', replay));
    goTo(copied());
    expect((await mount('share')).game.seed).toBe(game.seed);
  });

  it.each([
    ['/a?token=mine', '', '/a#snake=RUN'],
    ['/a#access_token=mine', '', '/a#snake=RUN'],
    ['/a#mine', '', '/a#snake=RUN'],
    ['/a#/access_token=mine', '', '/a#snake=RUN'],
    ['/a?token=mine#/play?token=mine', '', '/a?snake=RUN#/play'],
    ['/a?token=mine#games', '<meta id="games">', '/a?snake=RUN#games'],
    ['/a#jeux-d’été', '<meta id="jeux-d’été">', `/a?snake=RUN#${encodeURI('jeux-d’été')}`],
    ['/?p=12&token=mine', '<link rel="canonical" href="/?p=12">', '/?p=12#snake=RUN'],
    ['/a?token=mine', '<link rel="canonical" href="/?home">', '/a#snake=RUN'],
  ])('keeps only the way to the game from %s %s', async (here, head, link) => {
    goTo(here);
    document.head.innerHTML = head;
    const copied = clipboard();
    const { replay } = await share();
    expect(copied()).toBe(location.origin + link.replace('RUN', replay));
  });

  it('leaves out a run that is too long for a query, and says so', async () => {
    // Each notch is two rows high, so no food lies in a dead end.
    const wallOf = (y: number) => '#'.repeat(1 + ((y >> 1) % 3));
    const map = Array.from({ length: 50 }, (_, y) => wallOf(y).padEnd(50, '.'));
    const copied = clipboard();
    const { replay } = await share(`share map="${map.join(' ')}"`);
    expect(copied()).toBe(`${location.origin}/#snake=${replay}`);
    goTo('/#/play');
    const { element } = await share(`share map="${map.join(' ')}"`);
    expect(copied()).toBe(`${location.origin}/#/play`);
    expect(textOf(element, '.panel')).toContain('The link opens the game without your run');
  });

  it('sends a paused game as far as it has got, each time', async () => {
    const copied = clipboard();
    const element = await mount('share mode="zen" food="300" motion="step"');
    element.start();
    for (let pauses = 0; pauses < 2; pauses++) {
      element.resume();
      await vi.advanceTimersByTimeAsync(600);
      element.pause();
      await choose(element, 'Share');
      await vi.advanceTimersByTimeAsync(0);
    }
    const { seed, score } = element.game;
    expect(copied()).toContain(element.snapshot().replay);
    goTo(copied());
    const friend = await mount('share');
    expect([friend.game.seed, modesOf(friend)]).toEqual([seed, ['zen']]);
    expect(textOf(friend, '.panel')).toContain(`Score to beat: ${score}`);
  });

  it('tells the time of a run that has reached its target, to the friend too', async () => {
    const copied = clipboard();
    await share(
      `share map=">.*. ...." length="1" target-score="1" rules='{"legend":{"*":"apple"}}'`,
    );
    expect(vi.mocked(navigator.clipboard.writeText).mock.lastCall[0]).toContain('Time 00:00.25');
    goTo(copied());
    expect(textOf(await mount('share'), '.panel')).toContain('Score to beat: 1 · Time 00:00.25');
  });

  it('refuses an address that would run script', async () => {
    goTo('/?token=mine');
    const copied = clipboard();
    const { replay } = await share('share="javascript:alert(1)"');
    expect(copied()).toBe(`${location.origin}/#snake=${replay}`);
    expect(log.warnings).toEqual([expect.stringMatching(/share=.* is ignored/)]);
  });
});

describe('a link', () => {
  it('opens a race against its run, which is not unaided', async () => {
    offer({});
    const { game, replay } = await share('share mode="walls" grid-size="12"');
    localStorage.clear();
    const element = await follow(replay, 'share menu autoplay players="2"');
    expect([element.game.status, element.game.options]).toEqual(['ready', game.options]);
    expect(textOf(element, '.panel')).toContain(
      `Race a friend's ghostScore to beat: ${game.score}`,
    );
    await play(element, 5);
    expect(details('end').at(-1)).toMatchObject({ seed: game.seed, unaided: false, isBest: false });
    expect(localStorage).toHaveLength(0);

    await choose(element, 'Leave the race');
    expect([modesOf(element), element.game.cols, location.hash]).toEqual([[], 20, '']);
  });

  it('changes no game without `share`', async () => {
    const element = await follow(recordGame().replay, 'menu ghost');
    expect([element.game.cols, textOf(element, '[role=alert]')]).toEqual([20, undefined]);
  });

  it('is heard when only the fragment changes', async () => {
    const element = await mount('share');
    history.replaceState(null, '', `/#snake=${recordGame().replay}`);
    dispatchEvent(new Event('hashchange'));
    expect(element.game.seed).toBe('recorded');
  });

  it.each(['hashchange', 'popstate'])('takes the place of a paused game, on %s', async (type) => {
    const element = await mount('share');
    element.step();
    element.pause();
    goTo(`/#snake=${crashed({ seed: 'friend', modes: [walls] })}`);
    dispatchEvent(new Event(type));
    await vi.advanceTimersByTimeAsync(0);
    expect([element.game.seed, element.game.status]).toEqual(['friend', 'ready']);
    expect(textOf(element, '.panel')).toContain("Race a friend's ghost");
    expect(textOf(element, '.panel')).toContain('Walls');
  });

  it('that is broken says so on the card of a paused game, which stays', async () => {
    const element = await mount('share');
    element.step();
    element.pause();
    goTo('/#snake=S1-cut');
    dispatchEvent(new Event('hashchange'));
    await vi.advanceTimersByTimeAsync(0);
    expect(textOf(element, '[role=alert]')).toMatch(/^This link is cut short/);
    expect([element.game.status, element.game.tick]).toEqual(['paused', 1]);
  });

  it('leaves its own race alone, once that has begun', async () => {
    goTo(`/#snake=${recordGame().replay}`);
    const element = (await mount()).parentElement!.appendChild(
      document.createElement('snake-game'),
    );
    element.share = true;
    element.step();
    await vi.advanceTimersByTimeAsync(0);
    expect([element.game.seed, element.game.tick]).toEqual(['recorded', 1]);
  });

  it('opens a game that was left before its end', async () => {
    const { game, replay } = recordGame(30);
    const element = await follow(replay);
    expect([game.result, element.game.seed]).toEqual([undefined, 'recorded']);
    expect(textOf(element, '.panel')).toContain(`Score to beat: ${game.score}`);
  });

  const { replay } = recordGame();
  it.each([
    ['/#snake=RUN).', '/'],
    ['/#snake=RUN%E3%80%82', '/'],
    ['/#snake%3DRUN', '/'],
    ['/#snake=WRAPPED', '/'],
    ['/?utm_source=mail#snake=RUN', '/?utm_source=mail'],
    ['/#snake=RUN&utm_source=mail', '/#utm_source=mail'],
    ['/#snake=RUN?utm_source=mail', '/#?utm_source=mail'],
    ['/#/snake=RUN', '/#/'],
    ['/#!#snake=RUN', '/#!'],
    ['/#/play?snake=RUN', '/#/play'],
    ['/?menu&snake=RUN&a=b%20c#games', '/?menu&a=b%20c#games'],
  ])('opens after a mailer or a router has made it %s', async (address, left) => {
    goTo(
      address.replace('RUN', replay).replace('WRAPPED', replay.replace(/.{40}/g, '$&%0D%0A%20')),
    );
    const element = await mount('share');
    expect(element.game.seed).toBe('recorded');
    await choose(element, 'Leave the race');
    expect(location.href).toBe(location.origin + left);
  });

  it.each([
    ['is cut', replay.slice(0, -9)],
    ['is altered', replay.replace(/.(?=.{12}$)/, (old) => (old === 'A' ? 'B' : 'A'))],
    ['is empty', ''],
    ['is markup', '<img src=x onerror=alert(1)>'],
    ['is very long', 'S1-' + 'A'.repeat(1e6)],
    ['has no move', recordGame(0).replay],
    ['has an edited score', crashed({}, { type: 'score', by: 999 })],
    ['has a huge board', crashed({ cols: 1024, rows: 1024 })],
  ])('that %s says so, and offers an ordinary game', async (_, run) => {
    const element = await follow(run);
    await vi.advanceTimersByTimeAsync(100);
    expect(textOf(element, '[role=alert]')).toMatch(/^This link is cut short or altered/);
    await play(element, 1);
    expect(details('end')).toMatchObject([{ unaided: true }]);
    expect([element.game.cols, textOf(element, '[role=alert]')]).toEqual([20, undefined]);
  });

  it('that needs a missing mode says so, until that is registered', async () => {
    const rare = defineMode({ name: 'rare', version: 1 });
    const element = await follow(crashed({ modes: [rare] }), 'share menu');
    expect(textOf(element, '[role=alert]')).toMatch(/needs a mode/);
    registerMode(rare);
    expect(modesOf(element)).toEqual(['rare']);
  });
});
