import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { NamedBot } from '../../files/read-bots.js';
import { count } from '../../wording.js';
import type { Entry } from '../entry.js';
import type { Roster } from '../roster.js';

/** A button that goes once it is pressed. A double click must not press the one that moves up. */
function answer(label: string, act: () => void): TemplateResult {
  function onClick({ target, detail }: MouseEvent): void {
    if (detail > 1) return;
    (target as Element).closest<HTMLElement>('.entries')?.focus({ preventScroll: true });
    act();
  }
  return html`<button @click=${onClick}>${label}</button>`;
}

function question(bot: NamedBot, roster: Roster): TemplateResult {
  const replace = (old: Entry) => answer(`Replace ${old.name}`, () => roster.replace(old, bot));
  return html`<div class="row" role="group" aria-label=${bot.file.path}>
    <b>${bot.file.path}</b>
    ${roster.namesakesOf(bot).map(replace)} ${answer('Keep both', () => roster.keepBoth(bot))}
    ${answer('Leave out', () => roster.dismiss(bot))}
  </div>`;
}

/** Answers at once for each file that can replace only one bot. */
function replaceAll(roster: Roster): TemplateResult | typeof nothing {
  const bots = roster.waiting.filter((bot) => roster.predecessorOf(bot));
  if (bots.length < 2) return nothing;
  return answer(`Replace ${count(bots.length, 'bot')} with new work`, () => {
    for (const bot of bots) {
      const old = roster.predecessorOf(bot);
      if (old) roster.replace(old, bot);
    }
  });
}

/** Asks what to do with each file that has the name of an entered bot, and other code. */
export function questions(roster: Roster): TemplateResult | typeof nothing {
  if (!roster.waiting.length) return nothing;
  return html`<div class="note questions">
    <p role="alert">
      <b>Same name, different code.</b> Replace the bot if this is new work. Keep both if it is
      another pupil’s.
    </p>
    ${replaceAll(roster)}
    ${repeat(
      roster.waiting,
      (bot) => bot,
      (bot) => question(bot, roster),
    )}
  </div>`;
}
