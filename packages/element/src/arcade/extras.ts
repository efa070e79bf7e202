// What the arcade adds to the element's view. Rendering it changes nothing.
import { html, nothing } from 'lit';
import { isLocal } from '../drivers/driver.js';
import type { Card } from '../phase/cards.js';
import { arcadeAttributes } from '../settings/properties.js';
import type { Context, Extras } from '../view/context.js';
import { buttonsOf } from './cards/actions.js';
import { celebration } from './cards/celebration.js';
import { idleCardOf } from './cards/idle.js';
import { notesOf } from './cards/notes.js';
import { summaryLine, waitingCard } from './cards/waiting.js';
import type { Features } from './features.js';
import { leadReading } from './ghost/view.js';
import { layer, rulesContent } from './layers/view.js';
import { valuesOf } from './menu/choices.js';
import { nameOf, summaryOf } from './menu/names.js';
import { menuParts } from './menu/view.js';
import { starsOf } from './stages/series.js';
import { stageHeading, stageResult } from './stages/view.js';

/** The stage that a person is playing, if any. */
const stageIn = ({ driver }: Context, { series }: Features) =>
  driver.kind === 'person' ? series?.stageOf(driver.game) : undefined;

/** What the ready card says of its game. */
function summary({ settings, driver, words }: Context, { sections }: Features): unknown {
  const values = valuesOf(driver.game.options, driver.people.length, settings);
  if (sections.length) return summaryLine(summaryOf(words, values));
  return values.mode && summaryLine([nameOf(words, 'mode', values.mode)]);
}

function forLayer(context: Context, { layers, menu, sections, offeredSeries }: Features): Extras {
  const parts =
    layers.open === 'menu' && menu
      ? menuParts(context, menu, layers, sections, offeredSeries)
      : { content: rulesContent(context) };
  const shade = html`<div class="overlay" part="overlay"></div>`;
  return { card: shade, layer: layer(context, layers, parts) };
}

/** The arcade has ready and paused cards of its own. */
function inPlaceOfCard(context: Context, features: Features, card: 'ready' | 'paused'): Extras {
  const { series } = features;
  const stage = stageIn(context, features);
  const notes = notesOf(context, features, card);
  // A page's own words replace the heading, but never what a stage asks.
  if (series && stage && card === 'ready') notes.push(stageHeading(context, series, stage));
  const heading = stage ? nothing : summary(context, features);
  const buttons = buttonsOf(context, features, card);
  return { card: waitingCard(context, card, { heading, notes, buttons }) };
}

/** The end card and autoplay's invitation stay the element's, with more on them. */
function onCard(context: Context, features: Features, card: Card): Extras {
  const { settings, driver, words } = context;
  const { series, challenges } = features;
  const stage = stageIn(context, features);
  const buttons = buttonsOf(context, features, card);
  const isRecord = stage
    ? starsOf(driver.game, driver.people, stage) === (stage.parMs ? 3 : 1)
    : (isLocal(driver) && driver.isBest) || driver.game.result?.reason === 'filled';
  const celebrates = isRecord && arcadeAttributes.some((name) => settings[name]);
  return {
    playLabel: settings.offersNext ? words.word('arcade.nextStage') : undefined,
    whyUncounted:
      challenges.fromLink?.state === 'open' ? words.word('arcade.raceUncounted') : undefined,
    cardLines: [
      series && stage ? stageResult(context, series, stage) : nothing,
      notesOf(context, features, card),
      celebrates ? celebration() : nothing,
    ],
    cardButtons: buttons.length ? html`<div class="seconds">${buttons}</div>` : nothing,
  };
}

function overBoard(context: Context, features: Features): Extras {
  const card = idleCardOf(context);
  if (!card) return {};
  if (features.layers.open) return forLayer(context, features);
  if (card === 'ready' || card === 'paused') return inPlaceOfCard(context, features, card);
  return onCard(context, features, card);
}

export function extrasOf(context: Context, features: Features): Extras {
  const { lead } = features;
  const readings = lead === undefined ? [] : [leadReading(context.words, lead)];
  return { readings, ...overBoard(context, features) };
}
