// The menu's list of a series' stages.
import type { Words } from '../../text/words.js';
import type { Context } from '../../view/context.js';
import type { Features } from '../features.js';
import { stageName, starRow } from '../stages/view.js';
import { offersOnlyStages } from './menu.js';
import { pictureOf } from './pictures.js';
import { courseOption, type Group, type Option } from './sections.js';

const outOf = (words: Words, some: number, all: number) =>
  `${words.number(some)}/${words.number(all)}`;

/** How many of a series' stages are won, such as 3/30. */
export function tallyOf({ words, settings }: Context, { series }: Features): string {
  const { stars } = series.tally(settings);
  return outOf(words, stars.filter(Boolean).length, stars.length);
}

export function stageOptions(context: Context, features: Features): Group[] {
  const { words, settings, driver, intents } = context;
  const { menu, layers, series } = features;
  const { stars } = series.tally(settings);
  const options = series.stages.map((stage, index): Option => {
    const isChosen = stage.key === settings.openStage;
    const isReached = isChosen || !index || stars[index] || stars[index - 1];
    return {
      name: `${words.number(index + 1)}. ${stageName(words, stage)}`,
      picture: pictureOf('mode', stage.given.mode?.[0] ?? ''),
      badge: isReached ? starRow(words, stars[index] ?? 0, stage) : undefined,
      isChosen,
      obstacle: isReached ? undefined : 'locked',
      pick() {
        if (menu.course !== 'journey') menu.follow('journey');
        series.pick(stage);
        if (!isChosen || driver.game.result) intents.leave();
        // The stage's card says what it asks.
        layers.close(false);
      },
    };
  });
  if (offersOnlyStages(settings)) return [['', options]];
  const earned = stars.reduce((sum, each) => sum + each);
  const detail = words.word('arcade.stars', outOf(words, earned, 3 * stars.length));
  return [['', [courseOption(words, menu, 'journey', detail), ...options]]];
}
