import { playLeague } from '@snake/contest';
import { classOfTwelve } from '../../contest/class.js';

/** Plays some of a class's games. Gives the longest that a frame was held up meanwhile, in ms. */
export async function longestFrame(games: number): Promise<number> {
  const stop = new AbortController();
  let [last, longest] = [performance.now(), 0];
  function onFrame(): void {
    const now = performance.now();
    [last, longest] = [now, Math.max(longest, now - last)];
    if (!stop.signal.aborted) requestAnimationFrame(onFrame);
  }
  requestAnimationFrame(onFrame);
  await playLeague({
    entrants: classOfTwelve(),
    seeds: 2,
    signal: stop.signal,
    onProgress(done) {
      if (done === games) stop.abort();
    },
  });
  return longest;
}
