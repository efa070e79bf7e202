import { createGame, type Game, type GameView } from '@snake/core';
import { askBots, type Bot } from '@snake/core/bots';
import { expect, test } from 'vitest';

test('it asks the living snakes that have a bot, and turns nothing', () => {
  const game = createGame({ map: '...>\n>...\n>...\n>...', food: 0 });
  game.step();
  const up: Bot = () => 'up';
  expect(askBots(game, [up, undefined, up, () => undefined])).toEqual([
    { player: 2, direction: 'up' },
    { player: 3 },
  ]);
  game.step();
  expect(game.snakes[2].direction).toBe('right');
});

test('a bot sees the same view each time, and cannot change the game through it', () => {
  const game = createGame();
  const views = new Set<GameView>();
  const cheat: Bot = (view) => {
    views.add(view);
    return void (view as Game).edit({ type: 'score', by: 100 });
  };
  const [{ mistake }] = askBots(game, [cheat]);
  askBots(game, [cheat]);
  expect(mistake?.message).toMatch(/may not change the game/);
  expect([views.size, game.score, game.edited]).toEqual([1, 0, false]);
  game.edit({ type: 'score', by: 1 });
  expect([...views][0].edited).toBe(true);
});

test('a mistake holds what the bot returned or threw', () => {
  const thrower = () => {
    throw 7;
  };
  const answers = askBots(createGame({ players: 2 }), [(() => 'north') as never, thrower]);
  expect(answers.map(({ mistake }) => mistake?.value)).toEqual(['north', 7]);
});
