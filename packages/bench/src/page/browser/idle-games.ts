import type { SnakeGame } from '@snake/element';
import { embed, painted, type Attributes } from './embed.js';

export type State = keyof typeof states;

const moveOffScreen = () => {
  document.body.style.marginTop = '200vh';
};

/** How games come to be in each state: their attributes, and what follows their first paint. */
const states = {
  ready: [{}],
  paused: [{ autostart: '', wrap: '' }, (game) => game.pause()],
  'scrolled away in play': [{ autostart: '', wrap: '' }, moveOffScreen],
  'scrolled away in autoplay': [{ autoplay: '' }, moveOffScreen],
  playing: [{ autostart: '', wrap: '' }],
} satisfies Record<string, [Attributes, ((game: SnakeGame) => void)?]>;

const waiting = new Set<string>();
let fired = 0;

type Schedule = (callback: (...args: unknown[]) => void, ...rest: unknown[]) => number;

/** Wraps one of the window's ways to be called later, to count what waits and what fires. */
function spyOn(set: string, clear: string, kind: string): void {
  const schedule = Reflect.get(window, set) as Schedule;
  const cancel = Reflect.get(window, clear) as (id: number) => void;
  const spy: Schedule = (callback, ...rest) => {
    const fire = (...args: unknown[]) => {
      fired++;
      if (set !== 'setInterval') waiting.delete(`${kind} ${id}`);
      callback(...args);
    };
    const id = schedule(fire, ...rest);
    waiting.add(`${kind} ${id}`);
    return id;
  };
  Reflect.set(window, set, spy);
  Reflect.set(window, clear, (id: number) => {
    waiting.delete(`${kind} ${id}`);
    cancel(id);
  });
}

/** An intersection observer reports after a frame, and what follows from that takes another. */
const settled = () => painted().then(painted).then(painted);

let games: SnakeGame[] = [];

export async function arrange({ state, count }: { state: State; count: number }): Promise<void> {
  spyOn('requestAnimationFrame', 'cancelAnimationFrame', 'frame');
  spyOn('setTimeout', 'clearTimeout', 'timer');
  spyOn('setInterval', 'clearInterval', 'timer');
  const [attributes, then] = states[state];
  document.body.style.cssText = 'display:flex;flex-wrap:wrap';
  games = Array.from({ length: count }, () => embed(document.body, 220, attributes));
  await settled();
  for (const game of games) then?.(game);
  await settled();
  const animations = games.flatMap(({ shadowRoot }) => shadowRoot?.getAnimations() ?? []);
  await Promise.allSettled(animations.map(({ finished }) => finished));
  fired = 0;
}

/** The frames and timers that have fired since `arrange`, and those that wait. */
export const activity = (): { fired: number; waiting: number; statuses: string } => ({
  fired,
  waiting: waiting.size,
  statuses: [...new Set(games.map(({ game }) => game.status))].join(),
});
