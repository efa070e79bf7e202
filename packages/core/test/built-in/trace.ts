// A digest of all that a game does, tick by tick. The golden files hold these, so never change it.
import { createHash } from 'node:crypto';
import type { Game, GameEvent, GameView } from '@snake/core';

function seenOn(game: GameView, events: readonly GameEvent[]) {
  return [
    events,
    game.food,
    game.draws,
    game.changedCells.map(({ x, y }) => [x, y, game.cellAt(x, y), game.tileAt(x, y)]),
    game.snakes.map((snake, i) => [snake.head, snake.length, snake.eaten, game.safeMoves(i)]),
    game.options.modes!.map(({ name }) => game.modeState(name)),
  ];
}

/** Plays some ticks, or up to the end, and says what happened. */
export function trace(game: GameView, ticks: number, step: () => readonly GameEvent[]) {
  const hash = createHash('sha256');
  for (let played = 0; played < ticks && !game.result; played++) {
    hash.update(JSON.stringify(seenOn(game, step())));
  }
  const scores = game.snakes.map(({ score }) => score);
  const end = game.result?.reason ?? 'none';
  return `tick ${game.tick}, end ${end}, scores ${scores}, ${hash.digest('hex').slice(0, 16)}`;
}

/** Plays a tick on which each player makes for its first goal or food. No bot has a say in it. */
export function stepTowardsFood(game: Game): readonly GameEvent[] {
  for (let player = 0; player < game.options.players; player++) {
    const { head } = game.snakes[player];
    const [target = head] = [...game.goals(player), ...game.food];
    const gap = (way) => {
      const { x, y } = game.neighbor(head, way) ?? head;
      return Math.abs(x - target.x) + Math.abs(y - target.y);
    };
    const [way] = game.safeMoves(player).sort((a, b) => gap(a) - gap(b));
    if (way) game.turn(way, player);
  }
  return game.step();
}
