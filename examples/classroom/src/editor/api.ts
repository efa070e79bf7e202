// What a bot can read, in a pupil's words. A member that the core adds, drops or renames fails the
// type check, and a test tries every one on the game that a sandboxed bot is given.
import type { Cell, Food, Game, GameView, Result, Segment, SnakeView } from '@snake/core';

export type Noun = 'game' | 'copy' | 'snake' | 'cell' | 'food' | 'segment' | 'result';
/** What a value is, as far as completion needs to know. */
export type Shape = Noun | `${Noun}[]`;

export interface Member {
  readonly about: string;
  /** Only a method has them. */
  readonly parameters?: string;
  /** The shape of its value, or of what it returns. */
  readonly gives?: Shape;
  /** A first bot has no use for it, so it is listed last. */
  readonly isAdvanced?: true;
}

/** A method must list its parameters, and nothing else may. */
type Members<Type> = {
  readonly [Name in keyof Type]-?: Type[Name] extends (...values: never[]) => unknown
    ? Member & { parameters: string }
    : Member & { parameters?: never };
};

const advanced = (about: string) => ({ about, isAdvanced: true }) as const;

const cell: Members<Cell> = {
  x: { about: 'The column. 0 is the left edge.' },
  y: { about: 'The row. 0 is the top edge.' },
};

const food: Members<Food> = {
  ...cell,
  kind: advanced('The name of this kind of food.'),
  expiresAt: advanced('The last tick on which it can be eaten, if it ever goes off.'),
};

const segment: Members<Segment> = {
  ...cell,
  direction: { about: 'The way the snake was going when it came into this cell.' },
};

const result: Members<Result> = {
  winner: { about: 'The number of the winner, or null in a draw.' },
  reason: { about: "Why the game ended, such as 'wall' or 'starved'." },
};

const snake: Members<SnakeView> = {
  head: { about: 'The cell at the front, with an x and a y.', gives: 'cell' },
  tail: { about: 'The cell at the back, with an x and a y.', gives: 'cell' },
  body: { about: 'A list of all its cells, head first.', parameters: '', gives: 'cell[]' },
  length: { about: 'How many cells long it is. When two heads meet, the longer snake wins.' },
  direction: { about: "The way it last moved: 'up', 'right', 'down' or 'left'." },
  alive: { about: 'true until it dies.' },
  fedAt: { about: 'The tick of its last meal. game.tick - snake.fedAt says how hungry it is.' },
  eaten: { about: 'How many foods it has eaten.' },
  segment: { about: 'One cell of its body. 0 is the head.', parameters: 'index', gives: 'segment' },
  player: advanced('Its number, 0 or 1.'),
  score: advanced('Its points. They come from eating.'),
  death: advanced("Why it died, such as 'wall'. It is undefined while the snake lives."),
  growth: advanced('How many cells it is still going to grow by.'),
  lives: advanced('Its lives: 1, or 0 once it has died.'),
  previousHead: { ...advanced('Where its head was a tick ago.'), gives: 'cell' },
  previousTail: { ...advanced('Where its tail was a tick ago.'), gives: 'cell' },
};

const game: Members<GameView> = {
  safeMoves: {
    about: "A list of the moves that will not crash on the next tick, such as ['up', 'left'].",
    parameters: 'player',
  },
  snakes: {
    about: 'Both snakes. Yours is game.snakes[player], and your rival is game.snakes[1 - player].',
    gives: 'snake[]',
  },
  food: { about: 'A list of the food on the board. Each has an x and a y.', gives: 'food[]' },
  neighbor: {
    about: 'The cell where a move lands, or undefined if that is off the board.',
    parameters: 'cell, direction',
    gives: 'cell',
  },
  cellAt: {
    about: "What is in a cell: 'empty', 'food' or 'snake'. Off the board it is 'wall'.",
    parameters: 'x, y',
  },
  cols: { about: 'How many cells wide the board is.' },
  rows: { about: 'How many cells high the board is.' },
  tick: { about: 'How many moves the snakes have made so far.' },
  clone: {
    about: 'A copy of the game, to try moves on with turn() and step(). Its new food is a guess.',
    parameters: '',
    gives: 'copy',
  },
  result: { ...advanced('How the game ended. It is undefined until then.'), gives: 'result' },
  status: advanced("Where the game has got to, such as 'playing' or 'over'."),
  options: advanced('The rules, such as options.starveAfter.'),
  score: advanced('The points of snake 0, which may not be yours.'),
  level: advanced('The level, from 1.'),
  seed: advanced('A pretend seed. No bot is told the real one.'),
  tickMs: advanced('How many milliseconds a tick lasts.'),
  elapsedMs: advanced('How many milliseconds the game has lasted.'),
  progress: advanced('How much of the next tick has passed, for drawing.'),
  changedCells: { ...advanced('The cells whose food has just changed.'), gives: 'cell[]' },
  portals: advanced('The pairs of portals. This contest has none.'),
  edits: advanced('Goes up when the walls change. In this contest they never do.'),
  edited: advanced('true if a program has changed the game by hand.'),
  hostEdits: advanced('How often a program has changed the game by hand.'),
  draws: advanced('How often the game has picked something at random.'),
  tileAt: { ...advanced('The special tile on a cell. This contest has none.'), parameters: 'x, y' },
  goals: {
    ...advanced('Things to collect besides food. This contest has none.'),
    parameters: 'player',
    gives: 'cell[]',
  },
  modeState: {
    ...advanced('The data of an extra rule. This contest has none.'),
    parameters: 'name',
  },
  snapshot: { ...advanced('The whole game as plain data.'), parameters: '' },
};

const copy: Members<Game> = {
  ...game,
  turn: { about: 'Turns a snake in this copy.', parameters: 'direction, player' },
  step: { about: 'Plays one tick in this copy. Both snakes move.', parameters: '' },
  start: { ...advanced('Starts this copy.'), parameters: '' },
  pause: { ...advanced('Pauses this copy.'), parameters: '' },
  resume: { ...advanced('Lets this copy go on after a pause.'), parameters: '' },
  advance: { ...advanced('Lets time pass in this copy.'), parameters: 'milliseconds' },
  edit: { ...advanced('Changes this copy by hand, such as by adding food.'), parameters: 'change' },
};

export const api: Record<Noun, Record<string, Member>> = {
  game,
  copy,
  snake,
  cell,
  food,
  segment,
  result,
};

/** The noun of a list's items, or `undefined` for what is no list. */
export const itemOf = (shape?: Shape): Noun | undefined =>
  shape?.endsWith('[]') ? (shape.slice(0, -2) as Noun) : undefined;

export function membersOf(shape: Shape): Record<string, Member> {
  const item = itemOf(shape);
  if (!item) return api[shape as Noun];
  return {
    length: { about: 'How many things are in the list.' },
    at: { about: 'One thing from the list. -1 is the last.', parameters: 'index', gives: item },
    find: { about: 'The first thing that passes a test.', parameters: 'test', gives: item },
    filter: { about: 'All the things that pass a test.', parameters: 'test', gives: shape },
    some: { about: 'true if anything in the list passes a test.', parameters: 'test' },
    map: { about: 'A new list, with each thing changed.', parameters: 'change' },
    forEach: { about: 'Calls a function for each thing.', parameters: 'action' },
  };
}
