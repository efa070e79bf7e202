import { execFileSync } from 'node:child_process';
import { root } from './workspace.js';

/**
 * Runs a program to its end, with its output shown. Throws if it fails.
 * @param {string} program
 * @param {readonly string[]} args
 * @param {import('node:child_process').ExecFileSyncOptions} [options]
 */
export function run(program, args, options) {
  // On Windows, npm and npx are batch files, which only a shell can start.
  const shell = process.platform === 'win32' && ['npm', 'npx'].includes(program);
  const words = shell ? args.map((arg) => `"${arg}"`) : args;
  execFileSync(program, words, { cwd: root, stdio: 'inherit', shell, ...options });
}
