// The script of a report. It lists the games, and plays the one that the address names.
import type { LeagueGame } from '../types/results.js';
import { describeFault, GAMES_ID } from './contents.js';
import { describeEnding } from './ending.js';

const PAGE_SIZE = 200;

const byId = (id: string) => document.getElementById(id) as HTMLElement;
const games = JSON.parse(byId(GAMES_ID).textContent) as LeagueGame[];
const filters = [...document.querySelectorAll('select')];
let listed = PAGE_SIZE;

function create(tag: string, ...content: (string | Node)[]): HTMLElement {
  const element = document.createElement(tag);
  element.append(...content);
  return element;
}

/** A name in another script must not reorder the words round it. */
const isolate = (name = ''): HTMLElement => create('bdi', name);

function summarize(game: LeagueGame): (string | Node)[] {
  const { names, winner, reason } = game;
  const noWin = reason === 'forfeit' ? 'both lost' : 'a draw';
  const verdict = winner === null ? [noWin] : [isolate(names[winner]), ' won'];
  return [
    isolate(names[0]),
    ' v ',
    isolate(names[1]),
    ': ',
    ...verdict,
    ` (${describeEnding(game)})`,
  ];
}

function listGames(): void {
  const wanted = filters.map(({ value }) => value).filter(Boolean);
  const matches = [...games.entries()].filter(([, { names }]) =>
    wanted.every((name) => names.includes(name)),
  );
  const items = matches.slice(0, listed).map(([index, game]) => {
    const link = Object.assign(create('a', ...summarize(game)), { href: `#${index + 1}` });
    return Object.assign(create('li', link), { value: index + 1 });
  });
  byId('games').replaceChildren(...items);
  byId('more').hidden = matches.length <= listed;
}

function showGame(): void {
  const game = games[Number(location.hash.slice(1)) - 1] ?? games[0];
  byId('watch').hidden = !game;
  if (!game) return;
  const board = byId('board');
  board.setAttribute('names', JSON.stringify(game.names));
  board.setAttribute('replay', game.replay);
  const isForfeited = game.reason === 'forfeit';
  board.classList.toggle('forfeited', isForfeited);
  byId('forfeit').hidden = !isForfeited;
  byId('title').replaceChildren(...summarize(game));
  byId('seed').textContent = game.seed;
  byId('faults').replaceChildren(
    ...game.faults.map((fault) => create('li', describeFault(game, fault))),
  );
  byId('logs').hidden = !game.logs.length;
  byId('log').textContent = game.logs
    .map(({ tick, player, text }) => `${tick} ${game.names[player] ?? ''}: ${text}`)
    .join('\n');
}

for (const filter of filters) {
  filter.addEventListener('change', () => {
    listed = PAGE_SIZE;
    listGames();
  });
}
byId('more').addEventListener('click', () => {
  listed += PAGE_SIZE;
  listGames();
});
addEventListener('hashchange', () => {
  showGame();
  byId('watch').scrollIntoView({ block: 'nearest' });
});
listGames();
showGame();
