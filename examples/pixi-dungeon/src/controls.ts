import type { Direction } from '@snake/core';

const keys: Record<string, Direction> = {
  ...{ ArrowUp: 'up', ArrowLeft: 'left', ArrowDown: 'down', ArrowRight: 'right' },
  ...{ KeyW: 'up', KeyA: 'left', KeyS: 'down', KeyD: 'right' },
};
const SWIPE_PX = 20;

export interface Player {
  steer(direction: Direction): void;
  toggle(): void;
}

export function listenToKeys(player: Player): void {
  addEventListener('keydown', (event) => {
    const direction = keys[event.code];
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (!direction && event.code !== 'Space') return;
    event.preventDefault();
    if (direction) player.steer(direction);
    else if (!event.repeat) player.toggle();
  });
}

/** Listens to the whole page, because a thumb on the board would hide the snake. */
export function listenToSwipes(player: Player): void {
  let from: PointerEvent | undefined;
  let isTap = false;
  addEventListener('pointerdown', (event) => {
    if (event.button) return;
    from = event;
    isTap = true;
  });
  addEventListener('pointermove', (event) => {
    if (event.pointerId !== from?.pointerId || !event.buttons) return;
    const [x, y] = [event.clientX - from.clientX, event.clientY - from.clientY];
    if (Math.hypot(x, y) < SWIPE_PX) return;
    if (Math.abs(x) > Math.abs(y)) player.steer(x > 0 ? 'right' : 'left');
    else player.steer(y > 0 ? 'down' : 'up');
    from = event;
    isTap = false;
  });
  addEventListener('pointerup', ({ pointerId }) => {
    if (pointerId !== from?.pointerId) return;
    from = undefined;
    if (isTap) player.toggle();
  });
}
