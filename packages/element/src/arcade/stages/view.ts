// What the cards say of a stage.
import type { GameView } from '@snake/core';
import { html, nothing, type TemplateResult } from 'lit';
import type { Words } from '../../text/words.js';
import { clockTime } from '../../view/readings.js';
import { summaryLine, timeLine } from '../cards/summary.js';
import type { Context } from '../../view/context.js';
import type { Features } from '../features.js';
import { outline, outlines } from '../icons.js';
import { nameOf } from '../menu/names.js';
import type { ReadStage } from './read-stage.js';
import { starsOf } from './series.js';

/** A stage's name, or else those of its modes. */
export const stageName = (words: Words, { name, given }: ReadStage): string =>
  name ?? nameOf(words, 'mode', given.mode?.join(' ') ?? '');

/** The stars that have been earned, among those that can be. */
export function starRow(words: Words, stars: number, { parMs }: ReadStage): TemplateResult {
  const star = (number: number) =>
    html`<span class=${number > stars ? '' : 'earned'}>${outline(outlines.star)}</span>`;
  return html`<span
    class="stars"
    part="stars"
    role="img"
    aria-label=${words.word('arcade.stars', stars)}
    >${(parMs ? [1, 2, 3] : [1]).map(star)}</span
  >`;
}

function goalOf(words: Words, { options: { targetScore, players, modes } }: GameView) {
  // Among rivals, a target is only one of the ways to win.
  if (players > 1) return words.word('arcade.outlast');
  if (targetScore) return words.word('arcade.goal', targetScore);
  return !!modes?.some(({ name }) => name === 'zen') && words.word('arcade.fillBoard');
}

const parOf = (words: Words, { parMs }: ReadStage) =>
  !!parMs && words.word('arcade.par', clockTime(words, parMs / 1000));

/** Which stage is ready, and what it asks. */
export function stageHeading(
  { words, driver: { game } }: Context,
  { series }: Features,
  stage: ReadStage,
): TemplateResult {
  const { wrap, maxMs, modes } = game.options;
  const title = [
    words.word('arcade.stage', series.indexOf(stage.key) + 1),
    stageName(words, stage),
  ];
  const aims = [
    wrap && words.word('arcade.wraps'),
    goalOf(words, game),
    !!maxMs && timeLine(words, maxMs),
    parOf(words, stage),
  ];
  return html`<div part="stage">
    ${summaryLine(title, modes && !stage.name ? 'modes-last' : '')} ${summaryLine(aims, 'aim')}
  </div>`;
}

/** What a game of a stage has earned, and what more it could have. */
export function stageResult(
  { words, settings }: Context,
  { own, series }: Features,
  stage: ReadStage,
): TemplateResult {
  const { game } = own;
  const stars = starsOf(own, stage);
  const tally = series.tally(settings);
  const isFinished = stars && !settings.offersNext && tally.stars.every(Boolean);
  // It is rounded up, so that a time that has missed par never reads as par.
  const time = timeLine(words, Math.ceil(game.elapsedMs / 100) * 100);
  const facts = stars ? [time, stars < 3 && parOf(words, stage)] : [goalOf(words, game)];
  const ending = [words.word('arcade.allWon'), words.word('arcade.total', tally.total)];
  return html`<div part="stage">
    ${stars ? starRow(words, stars, stage) : nothing} ${summaryLine(facts, 'aim')}
    ${isFinished ? summaryLine(ending) : nothing}
  </div>`;
}
