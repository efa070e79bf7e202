import type { LogLine } from '../types/results.js';

/** A line takes room even if it is empty. */
const LINE_COST = 20;

/** Keeps a bot's latest lines, since those before a death matter most. */
export class Log {
  readonly lines: LogLine[] = [];
  #size = 0;

  constructor(readonly limit: number) {}

  add(line: LogLine): void {
    const text = line.text.slice(0, Math.max(0, this.limit - LINE_COST));
    this.lines.push({ ...line, text });
    this.#size += text.length + LINE_COST;
    while (this.#size > this.limit) {
      this.#size -= (this.lines.shift() as LogLine).text.length + LINE_COST;
    }
  }
}
