import type { Direction } from '@snake/core';
import type { Container, PointData } from 'pixi.js';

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

export function listenToSwipes(stage: Container, player: Player): void {
  let from: PointData | undefined;
  let isTap = false;
  stage.eventMode = 'static';
  stage.on('pointerdown', ({ client }) => {
    from = client.clone();
    isTap = true;
  });
  stage.on('globalpointermove', ({ client, buttons }) => {
    if (!buttons) from = undefined;
    if (!from) return;
    const [x, y] = [client.x - from.x, client.y - from.y];
    if (Math.hypot(x, y) < SWIPE_PX) return;
    if (Math.abs(x) > Math.abs(y)) player.steer(x > 0 ? 'right' : 'left');
    else player.steer(y > 0 ? 'down' : 'up');
    from = client.clone();
    isTap = false;
  });
  stage.on('pointertap', () => {
    if (isTap) player.toggle();
  });
}
