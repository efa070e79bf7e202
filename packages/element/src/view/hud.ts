import { html, nothing, type TemplateResult } from 'lit';
import { driverOf, type State } from '../store/state.js';
import { gestureOf, type Context } from './context.js';
import { icon, swatch } from './icons.js';
import { format, isPaced, playersOf, rankOf, readings, type ShownReading } from './readings.js';
import { text } from './text.js';

/** Changes whenever a tick or an edit has changed something in the HUD or the live region. */
export function hudKey(state: State): string {
  const driver = driverOf(state);
  const { game, ticks } = driver;
  let key = `${ticks === undefined ? '' : game.tick} ${game.cols} ${game.rows} ${game.options.modes?.map(({ name }) => name).join() ?? ''} ${driver.status}`;
  for (const reading of state.settings.hud) key += ` ${readings[reading](driver, state.best)}`;
  for (const { eaten, score } of game.snakes)
    key += ` ${eaten} ${game.snakes.length > 1 ? score : ''}`;
  return key;
}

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

function items({ state, driver, words }: Context): TemplateResult[] {
  const { game, people, names, allows } = driver;
  const { players } = game.options;
  const hasBest = allows.control && allows.newGame && people.length < 2 && players < 3;
  const isByPlayer = players > 1 || !!names;
  let shown: ShownReading[] = state.settings.hud.filter((reading) => reading !== 'best' || hasBest);
  if (isPaced(driver) && !isByPlayer && shown.includes('score'))
    shown = ['food', ...shown.map((reading) => (reading === 'score' ? 'pace' : reading))];

  return shown.flatMap((reading) => {
    if (reading !== 'score' || !isByPlayer)
      return item(reading, words.word(reading), format(words, driver, reading, state.best));
    return playersOf(game).map((snake, player) => {
      const isYou = people.length < 2 && people.includes(player);
      const name = names?.[player] || words.word(isYou ? 'you' : 'player', player + 1);
      return item(reading, name, words.number(rankOf(driver, snake)), swatch(player));
    });
  });
}

/** The button that plays and pauses. */
export function playButton({ driver, words, intents }: Context): TemplateResult {
  const name = driver.status === 'playing' ? 'pause' : 'play';
  // A screen's own button is called Play.
  const label = name === 'play' && driver.allows.newGame ? 'start' : name;
  return html`<button
    part="button pause-button"
    aria-label=${words.word(label)}
    @click=${(event: MouseEvent) => intents.playOrPause(gestureOf(event))}
  >
    ${icon(name)}
  </button>`;
}

function control(context: Context): TemplateResult | typeof nothing {
  const { state, driver, words, intents } = context;
  const { control } = state.settings;
  // A recording has its button beside the seek bar, and a menu has Play.
  const isElsewhere =
    driver.ticks !== undefined || (context.extras?.menu && driver.allows.steering);
  if (!driver.allows.control || isElsewhere) return nothing;
  if (control === 'pause' || !driver.allows.steering) return playButton(context);
  const stops = control === 'stop' && driver.status === 'playing';
  return html`<button
    part="button start-button"
    class="primary"
    aria-busy=${!!state.request?.isHeld}
    @click=${(event: MouseEvent) => intents[control === 'stop' ? 'toggle' : 'begin'](gestureOf(event))}
  >
    ${text(words.word(stops ? 'stop' : 'start'))}
  </button>`;
}

function muteButton({ state: { isMuted }, words, intents }: Context): TemplateResult {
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
export function hasHud({ state }: Context): boolean {
  const { hud, control, autoplay, sound } = state.settings;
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
    ${context.state.settings.sound ? muteButton(context) : nothing}${control(context)}
  </div>`;
}
