import { constants } from 'node:os';
import { emitKeypressEvents, type Key } from 'node:readline';

const { stdin, stdout } = process;

const SPARE_SCREEN = '\x1b[?1049h\x1b[?25l';
const USUAL_SCREEN = '\x1b[?25h\x1b[?1049l';
const CLEAR_LINE = '\x1b[K';

let shown: readonly string[] = [];

/** Takes over the terminal, and gives it back however the process ends. */
export function openTerminal(onKey: (key: Key) => void, onResize: () => void): void {
  // Node turns raw mode off by itself. The screen and the cursor are ours to restore.
  process.on('exit', () => stdout.write(USUAL_SCREEN));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGQUIT'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  stdout.write(SPARE_SCREEN);
  stdout.on('resize', () => {
    shown = [];
    onResize();
  });
  emitKeypressEvents(stdin);
  stdin.setRawMode(true).on('keypress', (_, key: Key) => onKey(key));
}

/** Writes only the lines that have changed, so that nothing flickers. */
export function show(lines: readonly string[]): void {
  const clear = lines.length === shown.length ? '' : '\x1b[2J';
  const changes = lines.map((line, row) =>
    !clear && line === shown[row] ? '' : `\x1b[${row + 1}H${CLEAR_LINE}${line}`,
  );
  stdout.write(clear + changes.join(''));
  shown = lines;
}
