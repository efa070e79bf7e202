import { spawnSync } from 'node:child_process';
import { spawn } from '@lydell/node-pty';
import { createGame } from '@snake/core';
import xterm from '@xterm/headless';
import { expect, onTestFinished, test } from 'vitest';

const main = ['--import', 'tsx', 'src/main.ts'];

/** Runs the game on a pseudo-terminal, and reads its screen through a terminal emulator. */
async function open(...args: string[]) {
  const terminal = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const child = spawn(process.execPath, [...main, ...args], { cols: 80, rows: 24 });
  const session = {
    child,
    terminal,
    output: '',
    exitCode: undefined as number | undefined,
    screen: () =>
      Array.from({ length: terminal.rows }, (_, row) =>
        terminal.buffer.active.getLine(row)?.translateToString(true),
      ).join('\n'),
  };
  terminal.write('$ earlier output\r\n');
  child.onData((data) => terminal.write(data, () => (session.output += data)));
  child.onExit(({ exitCode }) => (session.exitCode = exitCode));
  onTestFinished(() => {
    if (session.exitCode === undefined) child.kill();
  });
  await expect.poll(session.screen).toContain('Arrows or WASD to start');
  return session;
}

/** A seed whose game scores once if the snake turns up at the start and keeps going. */
function seedWithFoodAbove(): string {
  for (let seed = 0; ; seed++) {
    const game = createGame({ cols: 30, rows: 18, seed });
    game.turn('up');
    while (!game.result) game.step();
    if (game.score === 1) return game.seed;
  }
}

test.each([
  ['an arrow', '\x1b[A'],
  ['W under Caps Lock', 'W'],
])('%s steers the snake, which eats, crashes and plays again', async (_, key) => {
  const { child, screen } = await open('--seed', seedWithFoodAbove(), '--tick', '20');
  child.write(key);
  await expect.poll(screen).toContain('You hit the wall');
  const [score, , topRow] = screen().split('\n');
  expect(score).toContain('Score 1');
  expect(topRow?.indexOf("''")).toBe(1 + 15 * 2);

  child.write('  ');
  await expect.poll(screen).toMatch(/Score 0 +Best 1.*Paused/s);
});

test('a window that is too small pauses the game', async () => {
  const { child, screen } = await open('--tick', '10000');
  child.write(' ');
  await expect.poll(screen).toContain('Space pauses');
  child.resize(50, 10);
  await expect.poll(screen).toContain('Enlarge the window to 62x22');
  child.resize(80, 24);
  await expect.poll(screen).toContain('Paused');
});

test.each([
  ['Q', 'q', 0],
  ['Ctrl+C', '\x03', 0],
  ['SIGTERM', 'SIGTERM', 143],
])('%s gives back the screen and the cursor', async (_, how, code) => {
  const session = await open();
  expect(session.screen()).not.toContain('earlier output');
  if (how === 'SIGTERM') session.child.kill(how);
  else session.child.write(how);

  await expect.poll(() => session.exitCode).toBe(code);
  await expect.poll(() => session.screen().trim()).toBe('$ earlier output');
  expect(session.output.split('\x1b[?25').at(-1)).toMatch(/^h/);
});

test.each([
  [['--maze', 'spiral'], /maze.*corners/],
  [['--colour'], /Unknown option/],
  [[], /Run this in a terminal/],
])('%j through a pipe is refused with the cause', (args, cause) => {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...main, ...args]);
  expect([status, String(stdout)]).toEqual([1, '']);
  expect(String(stderr)).toMatch(cause);
});
