import { createGame, defineMode, encodeReplay, type GameOptions } from '@snake/core';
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
  recordGame,
  textOf,
} from './patron.js';

function offer(platform: { share?: unknown; clipboard?: unknown }) {
  for (const name of ['share', 'clipboard'])
    Object.defineProperty(navigator, name, { configurable: true, value: platform[name] });
}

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
      text: `I scored ${game.score} points in Snake. Can you beat it?\nWalls`,
      url: `${location.origin}/#snake=${replay}`,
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

  it('copies nothing when the player closes the sheet', async () => {
    const writeText = vi.fn();
    offer({
      share: () => Promise.reject(new DOMException('', 'AbortError')),
      clipboard: { writeText },
    });
    await share();
    expect(writeText).not.toHaveBeenCalled();
  });

  it('shows the link where neither is allowed', async () => {
    offer({});
    const { element, replay } = await share();
    expect(find<HTMLInputElement>(element, 'input').value).toContain(replay);
  });

  it.each([
    ['https://example.com/a?b=1#top', 'https://example.com/a?b=1#snake=RUN'],
    ['https://example.com/#/play', 'https://example.com/?snake=RUN#/play'],
    ['/race', `${location.origin}/race#snake=RUN`],
  ])('points at the address %s', async (address, link) => {
    const sheet = vi.fn<(data: ShareData) => void>();
    offer({ share: sheet });
    const { replay, game } = await share(`share="${address}"`);
    expect(sheet.mock.calls[0][0].url).toBe(link.replace('RUN', replay));
    history.replaceState(null, '', sheet.mock.calls[0][0].url!.replace(/^.*?\/\/[^/]+/, ''));
    expect((await mount('share')).game.seed).toBe(game.seed);
  });

  it('refuses an address that would run script', async () => {
    const sheet = vi.fn<(data: ShareData) => void>();
    offer({ share: sheet });
    await share('share="javascript:alert(1)"');
    expect(sheet.mock.calls[0][0].url).toMatch(/^http/);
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

  const { replay } = recordGame();
  it.each([
    ['is cut', replay.slice(0, -9)],
    ['is altered', replay.replace(/.(?=.{12}$)/, (old) => (old === 'A' ? 'B' : 'A'))],
    ['is empty', ''],
    ['is markup', '<img src=x onerror=alert(1)>'],
    ['is very long', 'S1-' + 'A'.repeat(1e6)],
    ['has no end', recordGame(5).replay],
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
