// Trying a stage on its tag, which takes a game.
import type { GameView } from '@snake/core';
import type { Report } from '../../events/dispatch.js';
import type { Attributes } from '../../settings/properties.js';
import { settingsOf } from '../../settings/reader.js';
import { createMatch, refuseMissingModes, type Box } from '../../settings/rules.js';
import type { Stage } from '../../settings/stage.js';
import { modesWithLooks } from '../looks/index.js';
import { layOver, without } from './layering.js';
import { readStage, type ReadStage } from './read-stage.js';

export type Mistake = Parameters<Report>;

/** A stage without those of its attributes that do not fit its tag. */
export interface Fit extends Pick<ReadStage, 'parMs' | 'given'> {
  readonly mistakes: readonly Mistake[];
}

/** Rivals can be outlasted, `zen` is won by filling the board, and a page's own mode may end the game. */
const hasGoal = ({ options: { targetScore, players, modes = [] } }: GameView) =>
  !!targetScore ||
  players > 1 ||
  modes.some(({ name }) => name === 'zen' || !modesWithLooks.some(([mode]) => mode.name === name));

/** Until the page `hasLoaded`, a mode that is missing may yet come. */
export function fitStage(stage: Stage, tag: Attributes, hasLoaded: boolean, box?: Box): Fit {
  const mistakes: Mistake[] = [];
  const misfits: string[] = [];
  const { parMs, given, refuse } = readStage(stage, (...mistake) => mistakes.push(mistake));
  const settings = settingsOf(layOver(tag, given));
  const { game } = createMatch(settings, box, (name, why) => {
    refuse(name, why);
    misfits.push(name);
  });
  if (hasLoaded) refuseMissingModes(settings, refuse);
  if (!settings.missingModes?.length && !hasGoal(game))
    mistakes.push([
      'target-score',
      undefined,
      'it has no goal, so it cannot be won: give it a target-score',
    ]);
  return { parMs, given: without(given, misfits), mistakes };
}
