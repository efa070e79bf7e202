export const TICK_MS = 100;

/** The side of the square that the snakes go round, in ticks. */
const SIDE = 5;

const keys = [
  ['ArrowRight', 39],
  ['ArrowDown', 40],
  ['ArrowLeft', 37],
  ['ArrowUp', 38],
] as const;

/** A game in the page. */
export interface Player {
  /** Where its arrow keys go. Without one, it is not steered. */
  readonly keyTarget?: EventTarget | null;
  /** Text that changes with each move, or `undefined` once the snake has died. */
  position(): string | undefined;
}

/** What each module of `players/` exports. */
export type Mount = (box: HTMLElement, variant: string[]) => Player | Promise<Player>;

let player: Player | undefined;

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Mounts a game and steers it round a square. Every page pays for the same timer and keys. */
export async function start({ name, variant }: { name: string; variant: string[] }): Promise<void> {
  const url = `./${name}.js`;
  const { mount } = (await import(url)) as { mount: Mount };
  player = await mount(document.body.appendChild(document.createElement('div')), variant);
  const { keyTarget } = player;
  if (!keyTarget) return;
  let turns = 0;
  const press = () => {
    const [key, keyCode] = keys[turns++ % keys.length] ?? keys[0];
    const init = { key, code: key, keyCode, bubbles: true, cancelable: true, composed: true };
    keyTarget.dispatchEvent(new KeyboardEvent('keydown', init));
  };
  // Half-way between ticks, a little jitter does not change the square.
  await sleep(TICK_MS / 2);
  press();
  setInterval(press, SIDE * TICK_MS);
}

/** Whether the snake is alive and makes another move. */
export async function isMoving(): Promise<boolean> {
  const before = player?.position();
  for (let polls = 0; polls < 100 && player?.position() === before; polls++) await sleep(20);
  return ![before, undefined].includes(player?.position());
}
