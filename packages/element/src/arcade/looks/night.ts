import type { Cell, GameView } from '@snake/core';
import { night } from '@snake/core/modes';
import { withLook } from './with-look.js';

const DARK = '#070a14';
/** The radius of the light round a food, a goal or a portal, in cells. */
const GLOW = 1.3;

/** A light, and its copies beyond the nearer edges of a board that wraps. */
function wrapped<Light extends Cell>({ cols, rows }: GameView, light: Light): Light[] {
  const both = (at: number, side: number) => [at, at < side / 2 ? at + side : at - side];
  return both(light.x, cols).flatMap((x) => both(light.y, rows).map((y) => ({ ...light, x, y })));
}

export const nightLook = withLook(night, {
  label: 'Night',
  rule: 'Your light fades until you eat.',
  draw(context, { game, state, heads, food, colors }) {
    const lamps = heads.map((head) => ({ ...head, radius: (state.light[head.snake] ?? 0) + 0.5 }));
    const lights = [
      ...(game.options.wrap ? lamps.flatMap((lamp) => wrapped(game, lamp)) : lamps),
      ...[...food, ...game.goals(), ...game.portals.flat()].map((cell) => ({
        ...cell,
        radius: GLOW,
      })),
    ];
    const fillLights = (margin: number) => {
      context.beginPath();
      for (const { x, y, radius } of lights) {
        context.moveTo(x + 0.5, y + 0.5);
        context.arc(x + 0.5, y + 0.5, radius + margin, 0, 2 * Math.PI);
      }
      context.fill();
    };
    // The end shows what the dark hid.
    context.globalAlpha = game.result ? 0.6 : 1;
    context.fillStyle = DARK;
    context.fillRect(0, 0, game.cols, game.rows);
    // A rim shows where the light ends on a board that is dark itself.
    context.globalAlpha = 0.4;
    context.fillStyle = colors.frame;
    fillLights(0.3);
    context.globalAlpha = 1;
    context.globalCompositeOperation = 'destination-out';
    fillLights(0);
  },
});
