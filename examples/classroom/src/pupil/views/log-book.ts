import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import type { Recording } from '../../watch/recording.js';
import type { Screen } from '../../watch/screen.js';

const pages = new WeakMap<Recording, [tick: number, text: string][]>();

function linesByTick(recording: Recording): [tick: number, text: string][] {
  const known = pages.get(recording);
  if (known) return known;
  const lines: [tick: number, text: string][] = [];
  for (const { player, tick, text } of recording.game.logs) {
    if (player !== recording.you) continue;
    const last = lines.at(-1);
    if (last?.[0] === tick) last[1] += `\n${text}`;
    else lines.push([tick, text]);
  }
  pages.set(recording, lines);
  return lines;
}

/** Scrolls the log alone, where `scrollIntoView` would move the page as well. */
function keepInView(element?: Element): void {
  requestAnimationFrame(() => {
    const log = element?.closest('.log');
    if (!log || !(element instanceof HTMLElement)) return;
    log.scrollTop = element.offsetTop - Math.max(0, log.clientHeight - element.offsetHeight) / 2;
  });
}

/** What the watcher's bot logged, which follows the tick on show. */
export function logBook(screen: Screen): TemplateResult {
  const { recording } = screen;
  const lines = recording ? linesByTick(recording) : [];
  const now = recording?.view.tick ?? 0;
  const latest = lines.findLast(([tick]) => tick <= now) ?? lines[0];

  function row(line: (typeof lines)[number]): unknown {
    const [tick, text] = line;
    return guard(
      [line, tick === now, line === latest],
      () =>
        html`<li
          aria-current=${tick === now}
          ${ref(line === latest ? keepInView : undefined)}
          @click=${() => screen.seek(tick)}
        >
          <small>Tick ${tick}</small> <samp>${text}</samp>
        </li>`,
    );
  }

  const empty = html`<p class="hint">
    What your bot says with <code>console.log</code> shows here.
  </p>`;
  return html`<div class="log" role="region" aria-label="What your bot logged" tabindex="0">
    ${
      lines.length
        ? html`<ol>
            ${lines.map(row)}
          </ol>`
        : empty
    }
  </div>`;
}
