import { html, nothing, type TemplateResult } from 'lit';
import { driverOf, type State } from '../store/state.js';
import { gestureOf, type Context } from './context.js';
import { icon } from './icons.js';
import { format, readings } from './readings.js';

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

const item = (label: string, value: string, classes = '') =>
  html`<div class="stat"><small>${label}</small> <b class=${classes}>${value}</b></div>`;

function items({ state, driver, words }: Context): TemplateResult[] {
  const { game, people, names, allows } = driver;
  const hasBest = allows.control && allows.newGame && people.length < 2 && game.snakes.length < 3;
  return state.settings.hud.flatMap((reading) => {
    if (reading === 'best' && !hasBest) return [];
    if (reading !== 'score' || (game.snakes.length < 2 && !names)) {
      const value = readings[reading](driver, state.best);
      return item(words.word(reading), format(words, game, reading, value));
    }
    return game.snakes.map(({ score }, player) => {
      const isYou = people.length < 2 && people.includes(player);
      const name = names?.[player] ?? words.word(isYou ? 'you' : 'player', player);
      return item(name, format(words, game, reading, score), `player p${player}`);
    });
  });
}

/** The button that plays and pauses. */
export function playButton({ driver, words, intents }: Context): TemplateResult {
  const name = driver.status === 'playing' ? 'pause' : 'play';
  // A screen's own button is called Play.
  const label = name === 'play' && driver.allows.newGame ? 'start' : name;
  return html`<button
    part="button"
    aria-label=${words.word(label)}
    @click=${(event: MouseEvent) => intents.playOrPause(gestureOf(event))}
  >
    ${icon(name)}
  </button>`;
}

function control(context: Context): TemplateResult | typeof nothing {
  const { state, driver, words, intents } = context;
  const { control } = state.settings;
  // A recording has its button beside the seek bar.
  if (!driver.allows.control || driver.ticks !== undefined) return nothing;
  if (control === 'pause' || !driver.allows.steering) return playButton(context);
  const stops = control === 'stop' && driver.status === 'playing';
  return html`<button
    part="button"
    class="primary"
    @click=${(event: MouseEvent) => intents[control === 'stop' ? 'toggle' : 'begin'](gestureOf(event))}
  >
    ${words.word(stops ? 'stop' : 'start')}
  </button>`;
}

function muteButton({ state: { isMuted }, words, intents }: Context): TemplateResult {
  return html`<button
    part="button"
    aria-label=${words.word('mute')}
    aria-pressed=${isMuted}
    @click=${() => intents.toggleMute()}
  >
    ${icon(isMuted ? 'muted' : 'sound')}
  </button>`;
}

/** The bar above the board. Autoplay and sound need their buttons even with `hud="none"`. */
export function hud(context: Context): TemplateResult | typeof nothing {
  const { hud, control: button, autoplay, sound } = context.state.settings;
  if (!hud.length && button === 'pause' && !autoplay && !sound) return nothing;
  return html`<div class="bar hud" part="hud">
    <div class="stats">${items(context)}</div>
    ${sound ? muteButton(context) : nothing}${control(context)}
  </div>`;
}
