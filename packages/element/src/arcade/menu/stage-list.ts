// The menu's list of a series' stages.
import type { Context } from '../../view/context.js';
import type { Series } from '../stages/series.js';
import { stageName, starRow } from '../stages/view.js';
import type { Layers } from '../layers/layers.js';
import { offersOnlyStages, type Menu } from './menu.js';
import { pictureOf } from './pictures.js';
import { courseOption, type Group, type Option } from './sections.js';

/** How many of a series' stages are won, such as 3/30. */
export function tallyOf({ words, settings }: Context, series: Series): string {
  const wins = series.wins(settings.storage);
  const won = series.stages.filter(({ key }) => wins.has(key));
  return `${words.number(won.length)}/${words.number(series.stages.length)}`;
}

export function stageOptions(
  context: Context,
  menu: Menu,
  layers: Layers,
  series: Series,
): Group[] {
  const { words, settings, driver, intents } = context;
  const { stages } = series;
  const wins = series.wins(settings.storage);
  const isOn = menu.course === 'journey';
  const isWon = (index: number) => wins.has(stages[index]?.key as string);

  const options = stages.map((stage, index): Option => {
    const isChosen = isOn && stage === series.open;
    const isReached = isChosen || !index || isWon(index) || isWon(index - 1);
    return {
      name: `${words.number(index + 1)}. ${stageName(words, stage)}`,
      picture: pictureOf('mode', stage.given.mode?.[0] ?? ''),
      badge: isReached ? starRow(words, wins.get(stage.key)?.[0] ?? 0, stage) : undefined,
      isChosen,
      obstacle: isReached ? undefined : 'locked',
      pick() {
        if (!isOn) menu.follow('journey');
        series.pick(stage);
        if (!isChosen || driver.game.result) intents.leave();
        // The stage's card says what it asks.
        layers.close(false);
      },
    };
  });
  if (offersOnlyStages(settings)) return [['', options]];
  const stars = stages.reduce((sum, { key }) => sum + (wins.get(key)?.[0] ?? 0), 0);
  const detail = words.word(
    'arcade.stars',
    `${words.number(stars)}/${words.number(3 * stages.length)}`,
  );
  return [['', [courseOption(words, menu, 'journey', detail), ...options]]];
}
