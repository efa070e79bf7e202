import { html, nothing, type TemplateResult } from 'lit';
import { isLocal } from '../drivers/driver.js';
import { standingOf } from '../phase/phase.js';
import { isPaced, rankOf } from '../scores/rank.js';
import { pressOf, type Context } from './context.js';
import { icon, swatch } from './icons.js';
import { isYou, nameOf } from './player-names.js';
import { format, hudOf, lastSeconds, playersOf, type ShownReading } from './readings.js';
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

/** Whether each score stands under its player's name. */
const isByPlayer = ({ driver, settings }: Context) =>
  driver.game.options.players > 1 || !!driver.names || !!settings.names?.[0];

/** The score, or each player's, and perhaps out of the goal. */
function scoreItems(context: Context, hasGoal: boolean): TemplateResult[] {
  const { driver, words } = context;
  const { game } = driver;
  const { targetScore } = game.options;
  const goal = hasGoal && targetScore ? `/${words.number(targetScore)}` : '';
  if (!isByPlayer(context)) {
    const reading = isPaced(game) ? 'pace' : 'score';
    return [item(reading, words.word(reading), format(context, reading) + goal)];
  }
  return playersOf(game).map((snake, player) => {
    const name =
      nameOf(context, player) || words.word(isYou(context, player) ? 'you' : 'player', player + 1);
    return item('score', name, words.number(rankOf(game, snake)) + goal, swatch(player));
  });
}

function items(context: Context): TemplateResult[] {
  const { driver, words, lookReadings } = context;
  const shown: ShownReading[] = [...hudOf(context)];
  const hasScore = shown.includes('score') || shown.includes('goal');
  if (hasScore && isPaced(driver.game) && !isByPlayer(context)) shown.unshift('food');
  const own = shown.flatMap((reading) => {
    if (reading === 'score' || reading === 'goal') return scoreItems(context, reading === 'goal');
    if (reading === 'best' && !showsBest(context)) return [];
    const part = reading === 'time' && lastSeconds(driver.game) ? 'urgent time' : reading;
    const mark = reading === 'lives' ? icon('heart') : undefined;
    return item(part, words.word(reading), format(context, reading), mark);
  });
  const ofLooks = lookReadings.map(({ label, value }) =>
    item('mode', label, typeof value === 'number' ? words.number(value) : value),
  );
  return [...own, ...ofLooks];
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
export function hasHud(context: Context): boolean {
  const { control, autoplay, sound } = context.settings;
  return (
    hudOf(context).length + context.lookReadings.length > 0 ||
    control !== 'pause' ||
    !!autoplay ||
    !!sound
  );
}

/** The bar above the board. */
export function hud(context: Context): TemplateResult | typeof nothing {
  if (!hasHud(context)) return nothing;
  const all = [...items(context), ...(context.extras?.readings ?? [])];
  // Named scores out of a goal are wide.
  const load = all.length + (isByPlayer(context) && hudOf(context).includes('goal') ? 2 : 0);
  return html`<div class="bar hud" part="hud">
    <div class="stats ${load > 2 ? 'busy' : ''} ${load > 4 ? 'crowded' : ''}">${all}</div>
    ${context.settings.sound ? muteButton(context) : nothing}${control(context)}
  </div>`;
}

/** The last ten seconds, faint and large on the board, where the player is looking. */
export function countdown({ phase, driver, words }: Context): TemplateResult | typeof nothing {
  const seconds = phase.name === 'playing' && lastSeconds(driver.game);
  if (!seconds) return nothing;
  return html`<div class="countdown" part="countdown" aria-hidden="true" translate="no">
    ${text(words.number(seconds))}
  </div>`;
}
