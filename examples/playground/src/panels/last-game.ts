import type { GameView } from '@snake/core';
import type { Setup } from '../setup/attributes.js';

/** A game that has ended here, and the set-up that it was played under. */
export interface LastGame {
  readonly replay: string;
  readonly result: string;
  readonly setup: Setup;
  readonly byPerson: boolean;
}

const figure = (value: number, decimals = 0) =>
  value.toLocaleString('en', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** The figures of the game's own end card: each player's score, or under pace scoring their foods. */
export function resultOf({ snakes, options }: GameView): string {
  // A mode's twins come after the players.
  const players = snakes.slice(0, options.players);
  if (options.scoring !== 'pace')
    return `Score ${players.map(({ score }) => figure(score)).join(' – ')}`;
  const foods = `Food ${players.map(({ eaten }) => figure(eaten)).join(' – ')}`;
  const [own, rival] = players;
  return own?.eaten && !rival ? `${foods} · Pace ${figure(own.score, 2)}` : foods;
}
