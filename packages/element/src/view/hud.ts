import { html, nothing, type TemplateResult } from 'lit';
import { isLocal } from '../drivers/driver.js';
import { standingOf } from '../phase/phase.js';
import { pressOf, type Context } from './context.js';
import { icon, swatch } from './icons.js';
import { format, isPaced, playersOf, rankOf, type ShownReading } from './readings.js';
import { text } from './text.js';

/** Whether the HUD shows a best score. Only one person's own game has one. */
export const showsBest = ({ driver, settings }: Context): boolean =>
  isLocal(driver) &&
  driver.people.length < 2 &&
  driver.game.options.players < 3 &&
  settings.hud.includes('best');

/** One reading, with its name. */
export function item(
  reading: string,
  label: string,
  value: string,
  mark?: TemplateResult,
): TemplateResult {
  const name = html`<small part="label">${text(label)}</small>`;
  const figure = html`<b part="value" translate="no">${mark}${text(value)}</b>`;
  return html`<div class="stat" part="reading ${reading}-reading">${name} ${figure}</div>`;
}

function items(context: Context): TemplateResult[] {
  const { settings, driver, best, words } = context;
  const { game, people, names } = driver;
  const isByPlayer = game.options.players > 1 || !!names;
  let shown: ShownReading[] = settings.hud.filter(
    (reading) => reading !== 'best' || showsBest(context),
  );
  if (isPaced(driver) && !isByPlayer && shown.includes('score'))
    shown = ['food', ...shown.map((reading) => (reading === 'score' ? 'pace' : reading))];

  return shown.flatMap((reading) => {
    if (reading !== 'score' || !isByPlayer)
      return item(reading, words.word(reading), format(words, driver, reading, best));
    return playersOf(game).map((snake, player) => {
      const isYou = people.length < 2 && people.includes(player);
      const name = names?.[player] || words.word(isYou ? 'you' : 'player', player + 1);
      return item(reading, name, words.number(rankOf(driver, snake)), swatch(player));
    });
  });
}

/** The button that plays and pauses. */
export function playButton({ phase, driver, words, intents }: Context): TemplateResult {
  const name = standingOf(phase) === 'playing' ? 'pause' : 'play';
  // A screen's own button is called Play.
  const label = name === 'play' && driver.kind !== 'replay' ? 'start' : name;
  return html`<button
    part="button pause-button"
    aria-label=${words.word(label)}
    @click=${(event: MouseEvent) => intents.playOrPause(pressOf(event))}
  >
    ${icon(name)}
  </button>`;
}

function control(context: Context): TemplateResult | typeof nothing {
  const { phase, driver, settings, words, intents } = context;
  const { control } = settings;
  if (driver.kind === 'autoplay') return playButton(context);
  // A recording has its button beside the seek bar.
  if (driver.kind !== 'person') return nothing;
  if (control === 'pause') return playButton(context);
  const stops = control === 'stop' && standingOf(phase) === 'playing';
  return html`<button
    part="button start-button"
    class="primary"
    aria-busy=${phase.name === 'held'}
    @click=${(event: MouseEvent) => intents[control === 'stop' ? 'toggle' : 'newGame'](pressOf(event))}
  >
    ${text(words.word(stops ? 'stop' : 'start'))}
  </button>`;
}

function muteButton({ isMuted, words, intents }: Context): TemplateResult {
  return html`<button
    part="button mute-button"
    aria-label=${words.word('mute')}
    aria-pressed=${isMuted}
    @click=${() => intents.toggleMute()}
  >
    ${icon(isMuted ? 'muted' : 'sound')}
  </button>`;
}

/** Autoplay and sound need their buttons even with `hud="none"`. */
export function hasHud({ settings }: Context): boolean {
  const { hud, control, autoplay, sound } = settings;
  return hud.length > 0 || control !== 'pause' || !!autoplay || !!sound;
}

/** The bar above the board. */
export function hud(context: Context): TemplateResult | typeof nothing {
  if (!hasHud(context)) return nothing;
  const all = [...items(context), ...(context.extras?.readings ?? [])];
  return html`<div class="bar hud" part="hud">
    <div class="stats ${all.length > 2 ? 'busy' : ''} ${all.length > 4 ? 'crowded' : ''}">
      ${all}
    </div>
    ${context.settings.sound ? muteButton(context) : nothing}${control(context)}
  </div>`;
}
