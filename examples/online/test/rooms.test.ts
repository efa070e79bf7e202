// Pages with no DOM, against the real server on loopback and a stepped clock.
import { Client } from '@colyseus/sdk';
import { afterEach, describe, test } from 'vitest';
import { ROOM_TYPE } from '../shared/protocol.js';
import { jitter, startLine } from './network.js';
import {
  boardOf,
  comeBack,
  create,
  dismissPlayers,
  join,
  lastBoardOf,
  namesIn,
  reopen,
  startEndlessRound,
  until,
} from './player.js';
import { serveOnSteppedClock } from './stepped-server.js';

const url = await serveOnSteppedClock();
afterEach(() => dismissPlayers());

describe('a room', () => {
  test('outlasts a lone host whose place it has given up', async ({ expect }) => {
    const line = await startLine(url);
    const host = await create(line.url);
    host.send({ type: 'lives', count: 5 });
    await until(() => host.lobby!.setup.lives === 5);
    line.close();
    await until(() => host.status === 'lost');
    const friend = await join(url, host);
    await until(() => namesIn(friend).length === 1);
    expect(friend.lobby).toMatchObject({ you: 0, setup: { lives: 5 } });
  });

  test('frees the seat of a player who stays away, and tells them', async (context) => {
    const line = await startLine(url);
    const host = await create(url);
    const guest = await join(line.url, host);
    await startEndlessRound(host, context);
    line.close();
    await until(() => host.lobby!.people[1].isAway);
    await until(() => guest.status === 'lost' && namesIn(host).length === 1);
    const { outcome } = await until(() => host.records.get(1));
    context.expect([outcome!.winner, host.lobby!.setup.people]).toEqual([0, 1]);
  });

  test('tells a page that is back after long that its snake is out for that', async (context) => {
    const line = await startLine(url);
    const host = await create(url);
    const [lost, third] = [await join(line.url, host), await join(url, host, 'Sam')];
    await startEndlessRound(host, context);
    line.close();
    await until(() => lost.status === 'lost' && namesIn(host).length === 2);
    const [back, newcomer] = [await comeBack(url, lost), await join(url, host, 'Eve')];
    await until(() => back.round!.hasTimedOut);
    context.expect(back.round).toMatchObject({ you: 1, hasLostPlace: true, isAlive: false });
    context.expect(newcomer.round).toMatchObject({ you: null, hasLostPlace: false });

    back.send({ type: 'watch' });
    await third.room.leave();
    await until(() => host.records.get(1));
    host.send({ type: 'start' });
    await until(() => back.round!.number === 2);
    context.expect(back.round).toMatchObject({ you: null, hasLostPlace: false });
  });

  test('plays over a slow line, and every page ends on its board', async (context) => {
    const { expect, onTestFinished } = context;
    const line = await startLine(url, jitter(1));
    onTestFinished(line.close);
    const host = await create(line.url);
    const players = [host, await join(line.url, host), await join(line.url, host, 'Sam')];
    const watcher = await join(line.url, host, 'Kim');
    watcher.send({ type: 'watch' });
    await until(() => host.lobby!.people[3]?.isSeated === false);
    // None of these waits for the answer to the one before.
    host.send({ type: 'add-bot' });
    host.send({ type: 'toggle-mode', name: 'walls' });
    host.send({ type: 'toggle-mode', name: 'wings' });
    await until(() => host.lobby!.setup.modes.length === 2);
    for (const player of players) {
      player.steersUntil = 50;
      player.send({ type: 'ready' });
    }
    await until(() => watcher.tick > 10);
    const latecomer = await join(line.url, host, 'Eve');

    for (const page of [...players, watcher, latecomer]) {
      const record = await until(() => page.records.get(1));
      expect(record.names).toEqual(['Ada', 'Lin', 'Sam', 'Bot 1']);
      expect(record.setup).toEqual({ people: 3, bots: 1, modes: ['walls', 'wings'], lives: 1 });
      expect(record.outcome).toMatchObject({
        isVerified: true,
        winner: page.round!.shown.result!.winner,
      });
      expect(boardOf(page.round!.shown)).toEqual(lastBoardOf(record));
    }
    expect(host.clock.roundTripMs).toBeGreaterThan(115);
    const guesses = players.flatMap(({ turns }) => turns).filter(({ guessed }) => guessed);
    const shownAtOnce = guesses.filter(({ direction, guessed }) => guessed === direction);
    // A wrong guess at a rival can show a crash in place of a turn.
    expect(shownAtOnce.length).toBeGreaterThan(guesses.length * 0.8);
  });

  test('has a rematch with a new seed once everyone is ready', async ({ expect }) => {
    const host = await create(url);
    const guest = await join(url, host);
    for (const number of [1, 2]) {
      host.send({ type: 'ready' });
      await until(() => guest.lobby!.people[0].isReady);
      expect(guest.isPlaying).toBe(false);
      guest.send({ type: 'ready' });
      await until(() => guest.records.get(number) && host.records.get(number));
    }
    const [first, second] = guest.records.values();
    expect(first.seed).not.toBe(second.seed);
    expect([first.outcome!.isVerified, second.outcome!.isVerified]).toEqual([true, true]);
  });

  test('seats four, puts people before bots, and holds twenty', async ({ expect }) => {
    const host = await create(url);
    for (let i = 0; i < 4; i++) host.send({ type: 'add-bot' });
    await until(() => host.lobby!.setup.bots === 3);
    const guests = [];
    while (guests.length < 19) guests.push(await join(url, host));
    await expect(join(url, host)).rejects.toThrow('is locked');
    await until(() => namesIn(host).length === 20);
    expect(host.lobby!.setup).toMatchObject({ people: 4, bots: 0 });

    const [heir, watcher] = [guests[0], guests[18]];
    await host.room.leave();
    await until(() => heir.lobby!.you === 0 && heir.lobby!.setup.people === 3);
    watcher.send({ type: 'sit' });
    await until(() => heir.lobby!.people[18].isSeated);
    dismissPlayers(host);
  });

  test('takes only sound choices, and only from its host', async ({ expect }) => {
    const host = await create(url);
    const guest = await join(url, host);
    guest.send({ type: 'add-bot' });
    guest.send({ type: 'toggle-mode', name: 'zen' });
    guest.send({ type: 'lives', count: 3 });
    guest.send({ type: 'start' });
    guest.send({ type: 'ready' });
    await until(() => host.lobby!.people[1]?.isReady);
    expect([host.round, host.lobby!.setup]).toEqual([
      undefined,
      { people: 2, bots: 0, modes: [], lives: 1 },
    ]);

    const picks = ['zen', 'arena', 'nope', 'walls', 'night', 'wings', 'walls'];
    for (const name of picks) host.send({ type: 'toggle-mode', name });
    host.send({ type: 'lives', count: 99 });
    host.send({ type: 'remove-bot' });
    host.send({ type: 'add-bot' });
    await until(() => guest.lobby!.setup.bots);
    expect(guest.lobby!.setup).toEqual({ people: 2, bots: 1, modes: ['zen', 'night'], lives: 1 });
  });

  test('is found only by its link', async ({ expect }) => {
    await create(url);
    await expect(new Client(url).join(ROOM_TYPE, { name: 'Eve' })).rejects.toMatchObject({
      code: 404,
    });
  });

  test.for(['cut', 'silent'] as const)(
    'gives a snake to a bot while its line is %s, and then back',
    async (failure, context) => {
      const { expect, onTestFinished } = context;
      const line = await startLine(url);
      onTestFinished(line.close);
      const host = await create(url);
      const guest = await join(line.url, host);
      await startEndlessRound(host, context);
      const botMoves = [];
      guest.takesBack = false;
      line.set(failure);
      host.room.onMessage('tick', ({ moves }) => botMoves.push(...moves.filter(([i]) => i === 1)));
      await until(() => guest.status === 'reconnecting' && botMoves.length);

      line.set('up');
      await until(() => guest.status === 'online' && guest.round!.isHeld);
      expect([guest.round!.you, namesIn(guest)]).toEqual([1, ['Ada', 'Lin']]);
      guest.turns.length = 0;
      guest.takesBack = true;
      await until(() => guest.turns.some(({ isPlayed }) => isPlayed));
      await until(() => !guest.round!.isHeld && !host.lobby!.people[1].isAway);
    },
  );

  test('ends a round when its last person leaves, and they do not win', async ({ expect }) => {
    const host = await create(url);
    const guest = await join(url, host);
    guest.steersUntil = Infinity;
    host.send({ type: 'add-bot' });
    host.send({ type: 'add-bot' });
    host.send({ type: 'start' });
    await until(() => host.round?.confirmed.snakes[0].death);
    await guest.room.leave();
    const record = await until(() => host.records.get(1));
    expect(record.outcome!.winner).not.toBe(1);
    expect(host.round!.shown.snakes[1].alive).toBe(false);
    expect(boardOf(host.round!.shown)).toEqual(lastBoardOf(record));
  });

  test('starts no round that only bots would play', async ({ expect }) => {
    const host = await create(url);
    for (const type of ['watch', 'add-bot', 'add-bot', 'start', 'add-bot'] as const)
      host.send({ type });
    await until(() => host.lobby!.setup.bots === 3);
    expect(host.round).toBeUndefined();
  });

  test('lets Ready be taken back, and takes it back when the game changes', async ({ expect }) => {
    const host = await create(url);
    const guest = await join(url, host);
    for (const [sender, command] of [
      [guest, { type: 'unready' }],
      [host, { type: 'toggle-mode', name: 'walls' }],
      [host, { type: 'lives', count: 3 }],
      [host, { type: 'add-bot' }],
      [host, { type: 'remove-bot' }],
    ] as const) {
      guest.send({ type: 'ready' });
      await until(() => host.lobby!.people[1]?.isReady);
      sender.send(command);
      await until(() => !host.lobby!.people[1].isReady);
    }
    expect(host.round).toBeUndefined();
  });

  test('tells apart people who give one name', async ({ expect }) => {
    const host = await create(url, 'Sam');
    for (const name of ['Sam', 'sam', 'Sa\u200bm', 'Sam 2', 'Sám', 'Bot 1'])
      await join(url, host, name);
    await until(() => namesIn(host).length === 7);
    expect(namesIn(host)).toEqual([
      'Sam',
      'Sam 2',
      'sam 3',
      'Sa\u200bm 4',
      'Sam 2 2',
      'Sám',
      'Bot 1 2',
    ]);
  });

  test('tells a tab that its duplicate has taken its place', async ({ expect }) => {
    const host = await create(url);
    const duplicate = await reopen(url, host);
    await until(() => host.status !== 'online');
    expect([host.status, duplicate.status, namesIn(duplicate)]).toEqual([
      'replaced',
      'online',
      ['Ada'],
    ]);
  });
});
