import type { SnakeGame } from '@snake/element';
import { embed, painted } from './embed.js';

/** How many are done between two frames. */
const BATCH = 20;

let restarted: SnakeGame | undefined;

/** Plays a game into the wall, again and again in one element. */
export async function restarts(count: number): Promise<void> {
  const element = (restarted ??= embed(document.body, 200, { seed: '', 'grid-size': 8 }));
  for (let done = 0; done < count; done++) {
    if (done % BATCH === 0) await painted();
    element.restart();
    while (!element.game.result) element.step();
  }
  element.reset();
  await painted();
}

/** Adds games that start by themselves, lets them paint, and removes them in play. */
export async function mounts(count: number): Promise<void> {
  for (let done = 0; done < count; done += BATCH) {
    const box = document.body.appendChild(document.createElement('div'));
    box.style.cssText = 'display:flex;flex-wrap:wrap';
    for (let i = done; i < Math.min(done + BATCH, count); i++)
      embed(box, 200, { autostart: '', 'grid-size': 8 });
    await painted();
    box.remove();
  }
  await painted();
}
