// What the cards say of a stage.
import type { GameView } from '@snake/core';
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Words } from '../../text/words.js';
import type { Context } from '../../view/context.js';
import { clockTime } from '../../view/readings.js';
import { summaryLine } from '../cards/waiting.js';
import { outline, outlines } from '../icons.js';
import { nameOf } from '../menu/names.js';
import type { ReadStage } from './read-stage.js';
import { starsOf, type Series } from './series.js';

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

const titleOf = (words: Words, series: Series, stage: ReadStage) => [
  words.word('arcade.stage', series.indexOf(stage.key) + 1),
  stageName(words, stage),
];

function goalOf(words: Words, { options: { targetScore, players } }: GameView): string {
  // Among rivals, a target is only one of the ways to win.
  if (players > 1) return words.word('arcade.outlast');
  return targetScore ? words.word('arcade.goal', targetScore) : '';
}

const wrapOf = (words: Words, { options }: GameView) =>
  options.wrap ? words.word('arcade.wraps') : '';

const limitOf = (words: Words, { options: { maxMs } }: GameView) =>
  maxMs ? `${words.word('time')} ${clockTime(words, maxMs / 1000)}` : '';

const parOf = (words: Words, { parMs }: ReadStage) =>
  parMs ? words.word('arcade.par', clockTime(words, parMs / 1000)) : '';

/** Which stage is ready, and what it asks. */
export const stageHeading = (
  { words, driver }: Context,
  series: Series,
  stage: ReadStage,
): TemplateResult =>
  html`<div part="stage">
    ${summaryLine(titleOf(words, series, stage))}
    ${summaryLine([wrapOf(words, driver.game), goalOf(words, driver.game), limitOf(words, driver.game), parOf(words, stage)], 'aim')}
  </div>`;

/** What a game of a stage has earned, and what more it could have. */
export function stageResult(
  { words, driver: { game, people }, settings }: Context,
  series: Series,
  stage: ReadStage,
): TemplateResult {
  const stars = starsOf(game, people, stage);
  const wins = series.wins(settings.storage);
  const isFinished = !settings.offersNext && series.stages.every(({ key }) => wins.has(key));
  // It is rounded up, so that a time that has missed par never reads as par.
  const time = `${words.word('time')} ${clockTime(words, Math.ceil(game.elapsedMs / 100) / 10)}`;
  const facts = stars ? [time, stars < 3 ? parOf(words, stage) : ''] : [goalOf(words, game)];
  const ending = [
    words.word('arcade.allWon'),
    words.word('arcade.total', series.total(settings.storage)),
  ];
  return html`<div part="stage">
    ${stars ? starRow(words, stars, stage) : nothing} ${summaryLine(facts, 'aim')}
    ${stars && isFinished ? summaryLine(ending) : nothing}
  </div>`;
}

export const stageStyles = css`
  .summary.aim {
    font-size: 0.875em;
    font-weight: 400;
  }
  .stars {
    display: flex;
    gap: 0.1em;
  }
  .stars svg {
    display: block;
    width: 1.1em;
    stroke-width: 1.5;
  }
  .earned svg {
    fill: currentColor;
  }
  .end .stars {
    justify-content: center;
    font-size: clamp(1em, 8cqmin, 2em);
  }
`;
