import { html, nothing, type TemplateResult } from 'lit';
import type { Session } from '../play/session.js';
import { format, readings } from '../text/readings.js';
import type { Context } from './context.js';
import { icon } from './icons.js';

/** Changes whenever a tick has changed something in the HUD or the live region. */
export function hudKey(session: Session): string {
  const { game, settings, replay } = session;
  let key = `${replay ? game.tick : ''}`;
  for (const stat of settings.hud) key += ` ${readings[stat](session)}`;
  for (const { eaten } of game.snakes) key += ` ${eaten}`;
  return key;
}

const item = (label: string, value: string, classes = '') =>
  html`<div class="stat"><small>${label}</small> <b class=${classes}>${value}</b></div>`;

function items({ session, language }: Context): TemplateResult[] {
  const { game, settings, people, replay } = session;
  return settings.hud.flatMap((stat) => {
    if (stat === 'best' && (people > 1 || !!replay || game.snakes.length > 2)) return [];
    return stat === 'score' && game.snakes.length > 1
      ? game.snakes.map(({ score }, player) =>
          item(
            language.word(player || people > 1 ? 'player' : 'you', player),
            format(language, game, stat, score),
            `player p${player}`,
          ),
        )
      : item(language.word(stat), format(language, game, stat, readings[stat](session)));
  });
}

/** The button that plays and pauses. */
export function playButton({ session, language, gestures }: Context): TemplateResult {
  const name = session.status === 'playing' ? 'pause' : 'play';
  // A screen's own button is called Play.
  const label = name === 'play' && !session.replay ? 'start' : name;
  return html`<button
    part="button"
    aria-label=${language.word(label)}
    @click=${() => gestures.playOrPause()}
  >
    ${icon(name)}
  </button>`;
}

function control(context: Context): TemplateResult | typeof nothing {
  const { session, language, gestures } = context;
  const { control } = session.settings;
  if (session.replay) return nothing;
  if (control === 'pause' || session.automatic.isDemo) return playButton(context);
  const stops = control === 'stop' && session.status === 'playing';
  return html`<button
    part="button"
    class="primary"
    @click=${() => gestures[control === 'stop' ? 'toggle' : 'begin']()}
  >
    ${language.word(stops ? 'stop' : 'start')}
  </button>`;
}

function muteButton({ host, sound, language, gestures }: Context): TemplateResult {
  const toggle = ({ detail }: MouseEvent) => {
    sound.isMuted = !sound.isMuted;
    host.requestUpdate();
    // After a real click, Space belongs to the game again.
    if (detail) gestures.focus();
  };
  return html`<button
    part="button"
    aria-label=${language.word('mute')}
    aria-pressed=${sound.isMuted}
    @click=${toggle}
  >
    ${icon(sound.isMuted ? 'muted' : 'sound')}
  </button>`;
}

/** The bar above the board. Autoplay and sound need their buttons even with `hud="none"`. */
export function hud(context: Context): TemplateResult | typeof nothing {
  const { settings } = context.session;
  if (!(
    settings.hud.length ||
    settings.control !== 'pause' ||
    settings.autoplay ||
    settings.sound
  )) {
    return nothing;
  }
  return html`<div class="bar hud" part="hud">
    <div class="stats">${items(context)}</div>
    ${settings.sound ? muteButton(context) : nothing}${control(context)}
  </div>`;
}
