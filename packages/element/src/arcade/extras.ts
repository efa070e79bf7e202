// What the arcade puts over the board. Rendering it changes nothing.
import { html, nothing } from 'lit';
import { arcadeAttributes } from '../settings/properties.js';
import type { Context, Extras } from '../view/context.js';
import { buttonsOf } from './cards/actions.js';
import { celebration } from './cards/celebration.js';
import { notesOf } from './cards/notes.js';
import { waitingCard } from './cards/waiting.js';
import type { Features } from './features.js';
import { layer, rulesContent } from './layers/view.js';
import { menuParts } from './menu/view.js';
import { starsOf } from './stages/series.js';
import { stageResult } from './stages/view.js';

/** The end card and autoplay's invitation stay the element's, with more on them. */
function onCard(context: Context, features: Features): Extras {
  const { settings, words } = context;
  const { own, link, stage } = features;
  const buttons = buttonsOf(context, features);
  const isRecord = stage
    ? starsOf(own, stage) === (stage.parMs ? 3 : 1)
    : own.isBest || own.game.result?.reason === 'filled';
  const celebrates = isRecord && arcadeAttributes.some((name) => settings[name]);
  return {
    playLabel: settings.offersNext ? words.word('arcade.nextStage') : undefined,
    whyUncounted: link.isOpen ? words.word('arcade.raceUncounted') : undefined,
    cardLines: [
      stage && stageResult(context, features, stage),
      notesOf(context, features),
      celebrates ? celebration() : nothing,
    ],
    cardButtons: buttons.length ? html`<div class="seconds">${buttons}</div>` : nothing,
  };
}

export function extrasOf(context: Context, features: Features): Extras {
  const { card, layers } = features;
  if (layers.open)
    return {
      card: html`<div class="overlay" part="overlay"></div>`,
      layer: layer(
        context,
        layers,
        layers.open === 'menu' ? menuParts(context, features) : { content: rulesContent(context) },
      ),
    };
  return card === 'ready' || card === 'paused'
    ? { card: waitingCard(context, features) }
    : onCard(context, features);
}
