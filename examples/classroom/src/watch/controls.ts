import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from '../icons.js';
import type { Recording } from './recording.js';
import { SPEEDS, type Screen } from './screen.js';

const numberIn = ({ target }: Event) => Number((target as HTMLInputElement).value);

function jumpLabel(recording?: Recording): string {
  if (recording?.forfeits.length) return 'Go to the mistake';
  return recording?.game.reason === 'time' ? 'Before the end' : 'Before the death';
}

function iconButton(name: Parameters<typeof icon>[0], label: string, act: () => void, look = '') {
  return html`<button class="square ${look}" aria-label=${label} title=${label} @click=${act}>
    ${icon(name)}
  </button>`;
}

/** Play, step and seek. */
export function controls(screen: Screen): TemplateResult {
  const { recording, isPlaying } = screen;
  const tick = recording?.view.tick ?? 0;
  const toggle = () => (isPlaying ? screen.pause() : screen.play());
  const speedOption = (speed: number) =>
    html`<option value=${speed} ?selected=${speed === screen.speed}>${speed}×</option>`;
  return html`<fieldset class="row controls" aria-label="Replay" ?disabled=${!recording}>
    ${iconButton('back', 'Back one tick', () => screen.seek(tick - 1))}
    ${iconButton(isPlaying ? 'pause' : 'play', isPlaying ? 'Pause' : 'Play', toggle, 'play')}
    ${iconButton('forward', 'Forward one tick', () => screen.seek(tick + 1))}
    <input
      type="range"
      aria-label="Tick"
      max=${recording?.lastTick ?? 0}
      .value=${live(String(tick))}
      @input=${(event: Event) => screen.seek(numberIn(event))}
    />
    <span class="tick">Tick ${tick}</span>
    <select aria-label="Speed" @change=${(event: Event) => (screen.speed = numberIn(event))}>
      ${SPEEDS.map(speedOption)}
    </select>
    <button @click=${() => screen.seek(recording?.decidingTick ?? 0)}>
      ${jumpLabel(recording)}
    </button>
  </fieldset>`;
}
