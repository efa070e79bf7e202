// What a card offers, beside the button that plays.
import { pressOf, type Context } from '../../view/context.js';
import type { Features } from '../features.js';
import type { Layer } from '../layers/layers.js';
import { cardButton } from './button.js';

export function buttonsOf(context: Context, features: Features): unknown[] {
  const { settings, driver, words, intents } = context;
  const { card, layers, link, races, share, sections, series, stage } = features;
  const { game } = driver;
  const leaveRace = () => {
    link.dismiss();
    intents.leave();
  };
  const retry = (event: MouseEvent) => {
    if (stage) series.pick(stage);
    intents.newGame(pressOf(event));
  };
  const switchBoard = (event: MouseEvent) => {
    races.wantsGhost = !races.wantsGhost;
    if (card === 'end') retry(event);
    else intents.leave();
  };
  const opener = (layer: Layer, label: string = layer) =>
    cardButton(context, layer, words.word(`arcade.${label}`), () => {
      if (settings.openStage) layers.section = 'journey';
      layers.show(layer);
    });
  const boardLabel = words.word(races.wantsGhost ? 'arcade.newBoard' : 'arcade.raceGhost');
  return [
    settings.offersNext && cardButton(context, 'retry', words.word('playAgain'), retry),
    (card === 'ready' || card === 'end') &&
      races.offersChoice(settings.storage, game) &&
      cardButton(context, 'board', boardLabel, switchBoard),
    sections.length > 0 &&
      opener('menu', settings.openStage && series.kind === 'stages' ? 'stages' : 'menu'),
    (card === 'ready' || card === 'paused') && game.options.modes && opener('rules'),
    link.isOpen && cardButton(context, 'menu', words.word('arcade.ownGame'), leaveRace),
    settings.share && (card === 'end' || card === 'paused') && share.render(context),
  ].filter(Boolean);
}
