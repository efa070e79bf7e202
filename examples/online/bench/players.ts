// A script for Colyseus's load tester. Each four clients make a room and play round after round.
import { cli } from '@colyseus/loadtest';
import { Client, type Room } from '@colyseus/sdk';
import { restoreGame, type Game } from '@snake/core';
import { createGreedy } from '@snake/core/bots';
import { playTick } from '../shared/helm.js';
import {
  encodeCommand,
  PING_MS,
  ROOM_TYPE,
  type Command,
  type LobbyView,
  type RoundView,
  type TickReport,
} from '../shared/protocol.js';
import { MAX_SEATS } from '../shared/rules.js';

/** With this, a room's players leave on that tick of their first round. */
const leaveAt = Number(process.env.LEAVE_AT_TICK);
const bot = createGreedy();
const send = (page: Room, command: Command) => page.sendBytes('command', encodeCommand(command));

function play(page: Room, game: Game, player: number): void {
  if (game.tick === leaveAt) return void page.leave();
  const direction = bot(game, player);
  if (direction && direction !== game.snakes[player]?.direction) {
    send(page, { type: 'turn', direction, tick: game.tick + 1 });
  }
}

/** One page follows the game for all four, so that the tester needs less of the machine. */
function lead(host: Room, pages: Room[]): void {
  let game: Game | undefined;
  const getReady = () => pages.forEach((page) => send(page, { type: 'ready' }));
  host.onMessage<LobbyView>('lobby', ({ people }) => {
    if (!game && people.length === MAX_SEATS) send(host, { type: 'start' });
  });
  host.onMessage('record', getReady);
  host.onMessage<RoundView>('round', ({ snapshot }) => (game = restoreGame(snapshot)));
  host.onMessage<TickReport>('tick', (report) => {
    if (report.snapshot) game = restoreGame(report.snapshot);
    else if (game) playTick(game, report);
    if (game) for (const [player, page] of pages.entries()) play(page, game, player);
  });
}

let pages: Room[] = [];

cli(async ({ endpoint, clientId }) => {
  if (pages.length === MAX_SEATS) pages = [];
  const [client, host] = [new Client(endpoint), pages[0]];
  const options = { name: `Player ${clientId}` };
  const page = await (host
    ? client.joinById(host.roomId, options)
    : client.create(ROOM_TYPE, options));
  pages.push(page);
  if (host) page.onMessage('*', () => undefined);
  else lead(page, pages);
  const pings = setInterval(() => page.ping(() => undefined), PING_MS);
  page.onLeave(() => clearInterval(pings));
});
