import type { Settings } from '../settings/presets.js';
import type { Session } from './session.js';

/** How long autoplay shows a game's end, unless `reset-after` says. */
const DEMO_REST_MS = 1500;

/** What a session does with no gesture: `autoplay`, `autostart` and `reset-after`. */
export class Automatic {
  /** True while autoplay steers the people's snakes. */
  isDemo = false;
  /** False once a game has been started or restored: `autostart` starts one game. */
  mayStart = true;
  readonly #session: Session;
  #resetTimer = 0;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Follows a change of settings. */
  follow(before: Settings, now: Settings): void {
    const session = this.#session;
    this.mayStart ||=
      (!!now.replay && now.replay !== before.replay) || (!!now.autostart && !before.autostart);
    if (now.resetAfter !== before.resetAfter) this.awaitReset();
    if (!now.autoplay !== !before.autoplay) {
      // A person's game is not handed to a bot, nor a bot's dropped on a person.
      if (this.isDemo || session.game.result) session.open();
      this.isDemo = !!now.autoplay && session.status === 'ready';
    }
  }

  /** Starts a ready game that needs no gesture. */
  startIfDue(): void {
    const session = this.#session;
    if (session.status !== 'ready' || session.isHidden || session.setup.lacksBox) return;
    const isDemo = this.isDemo && (this.mayStart || !session.replay);
    if (isDemo ? !session.prefersStillness : session.settings.autostart && this.mayStart) {
      session.start();
    }
  }

  /** Keeps a timer for the way back to ready, while an ended game is in sight. */
  awaitReset(): void {
    const session = this.#session;
    const { resetAfter = this.isDemo ? DEMO_REST_MS : undefined } = session.settings;
    clearTimeout(this.#resetTimer);
    if (!session.game.result || session.isHidden || resetAfter === undefined) return;
    this.#resetTimer = window.setTimeout(() => this.reset(), resetAfter);
  }

  /** Goes back to ready, from where autoplay starts again. */
  reset(): void {
    const session = this.#session;
    if (session.replay) session.seek(0);
    else session.open();
    this.mayStart = this.isDemo = !!session.settings.autoplay;
  }
}
