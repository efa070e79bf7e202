import { readOptions, usage } from './options.js';
import { play } from './play.js';

try {
  const options = readOptions();
  if (!process.stdin.isTTY || !process.stdout.isTTY) throw new Error('Run this in a terminal.');
  play(options);
} catch (error) {
  console.error(`${(error as Error).message}\n${usage}`);
  process.exit(1);
}
