import type { Report } from '../events/dispatch.js';

/** How many plays of one file can overlap. */
const VOICES = 3;

/**
 * Plays audio files. They go through media elements since those, unlike `fetch`, load from `file://`
 * and from other origins that have not agreed to it.
 */
export class SoundFiles {
  /** Each URL's elements, with the next to play first. A file that has failed has none. */
  readonly #voices = new Map<string, HTMLAudioElement[]>();
  /** Safari plays only the elements that have been played during a gesture. */
  readonly #locked = new Set<HTMLAudioElement>();

  /** Starts to fetch a file, unless that has been done. */
  load(url: string, attribute: string, report: Report): void {
    if (this.#voices.has(url)) return;
    const voices = Array.from({ length: VOICES }, () => new Audio(url));
    this.#voices.set(url, voices);
    for (const voice of voices) {
      this.#locked.add(voice);
      voice.onerror = () => {
        if (voices.splice(0).length)
          report(attribute, url, `${attribute}: "${url}" is ignored: expected audio that loads`);
      };
    }
  }

  /** Call during a gesture. */
  unlock(): void {
    for (const voice of this.#locked) {
      if (!voice.paused) continue;
      voice.muted = true;
      voice.play().catch(() => undefined);
      voice.pause();
      voice.muted = false;
    }
    this.#locked.clear();
  }

  /** Plays a file or, if it cannot be played, calls `instead`. */
  play(url: string, instead: () => void): void {
    const voices = this.#voices.get(url) ?? [];
    const voice = voices.shift();
    if (!voice) {
      instead();
      return;
    }
    voices.push(voice);
    voice.currentTime = 0;
    voice.play().catch((error: unknown) => {
      // It was stopped before it began.
      if ((error as Error).name === 'AbortError') return;
      this.#locked.add(voice);
      instead();
    });
  }

  stop(): void {
    for (const voices of this.#voices.values()) for (const voice of voices) voice.pause();
  }
}
