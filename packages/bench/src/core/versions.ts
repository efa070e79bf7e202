import {
  createGame,
  encodeReplay,
  loadReplay,
  restoreGame,
  verifyReplay,
  type Game,
  type GameOptions,
  type Mode,
} from '@snake/core';
import { createSurvivor } from '@snake/core/bots';
import { walls, zen } from '@snake/core/modes';
import { on, type Row } from './case.js';

const modes: readonly Mode[] = [walls, zen];

const rulesAt = (scale: number): GameOptions & { seed: number } => ({
  seed: 1,
  cols: 32,
  rows: 32,
  maxTicks: 500 * scale,
  modes,
});

/** The survivor's game under the first version of each mode. */
function oldGame(scale: number): Game {
  const firsts = modes.map((mode) => ({
    ...mode,
    ...mode.earlier?.find(({ version }) => version === 1),
  }));
  const game = createGame({ ...rulesAt(scale), modes: firsts });
  const survivor = createSurvivor();
  while (!game.result) {
    const move = survivor(game, 0);
    if (move) game.turn(move);
    game.step();
  }
  if (game.result.reason !== 'time') throw new Error('The game was cut short');
  return game;
}

const oldReplay = (scale: number): string => encodeReplay(oldGame(scale));

export const versionRows: Row[] = [
  [
    'loadReplay, 500 ticks of earlier modes',
    10,
    on(oldReplay, (text) => loadReplay(text, { modes })),
  ],
  [
    'verifyReplay of the same',
    10,
    on(oldReplay, (text, scale) => {
      const verdict = verifyReplay(text, rulesAt(scale), { earlier: true });
      if (!verdict.ok) throw new Error('The replay was refused');
    }),
  ],
  [
    'restoreGame of the same',
    10,
    on(
      (scale) => oldGame(scale).snapshot(),
      (snapshot) => restoreGame(snapshot, { modes }),
    ),
  ],
];
