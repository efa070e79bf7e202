import { unsafeCSS } from 'lit';
import { groundOf, lightColors, monochrome, type Colors } from './colors.js';
import { themes } from './themes.js';

/** Text has the page's colour, or else one that `Palette` found legible, or else the theme's own. */
const overridable = (colors: Partial<Colors>) =>
  Object.entries(colors)
    .map(([name, color]) =>
      name in groundOf
        ? `--_own-${name}:${color};--_${name}:var(--snake-${name},var(--_legible-${name},${color}));`
        : `--_${name}:var(--snake-${name},${color});`,
    )
    .join('');

const dark = `{${overridable(themes.dark.colors)}}`;

const forced = Object.entries({
  ...monochrome('CanvasText', 'Canvas'),
  food: 'LinkText',
  focus: 'Highlight',
})
  .map(([name, color]) => `--_${name}:${color};`)
  .join('');

/**
 * Resolves each `--snake-NAME` over the theme's default into `--_NAME` on `.frame`.
 *
 * @cssprop --snake-board - The board.
 * @cssprop --snake-board-image - Any CSS image, which covers the board under all that is on it.
 * @cssprop --snake-checker - Laid over every other cell. `transparent` gives a plain board.
 * @cssprop --snake-shadow - The shadow under snakes and food.
 * @cssprop --snake-wall - Walls.
 * @cssprop --snake-portal - The first pair of portals.
 * @cssprop --snake-body - Player 1's snake.
 * @cssprop --snake-body-2 - Player 2's snake.
 * @cssprop --snake-body-3 - Player 3's snake.
 * @cssprop --snake-body-4 - Player 4's snake.
 * @cssprop --snake-head - Player 1's head. It follows the body unless set.
 * @cssprop --snake-bend - Player 1's bends, in the themes of plain squares. It follows the body unless set.
 * @cssprop --snake-growth - The cells that player 1 has gained by eating. It follows the body unless set.
 * @cssprop --snake-eye - The whites of the eyes, and the glint on fruit.
 * @cssprop --snake-pupil - Pupils, nostrils and mouth.
 * @cssprop --snake-food - Apples, cherries, square food and the tongue.
 * @cssprop --snake-berry - Grapes, and the second pair of portals.
 * @cssprop --snake-leaf - Leaves and stalks.
 * @cssprop --snake-bonus - The edge of a bonus star or a banana, a crash's sparks, and the third pair of portals.
 * @cssprop --snake-shine - The inside of a bonus star or a banana, and the glint on beads.
 * @cssprop --snake-poison - Poison.
 * @cssprop --snake-frame - The border around the board.
 * @cssprop --snake-surface - Behind the HUD, the cards and the pad.
 * @cssprop --snake-text - Text on the surface.
 * @cssprop --snake-accent - Buttons.
 * @cssprop --snake-on-accent - Text on buttons.
 * @cssprop --snake-focus - The focus ring.
 * @cssprop --snake-banner - The end screen's card.
 * @cssprop --snake-on-banner - Text on the end screen's card.
 * @cssprop --snake-radius - The corners of the frame, the cards and the buttons, as a length.
 * @cssprop --snake-spacing - The unit of gaps and padding in the HUD, the cards and the pad. It is `0.5em` unless set.
 * @cssprop --snake-font - The font family. It is the page's unless set.
 */
export const themeStyles = unsafeCSS(
  `.frame{--_system-text:CanvasText;${overridable(lightColors)}}` +
    Object.entries(themes)
      .map(([name, { colors }]) => `[data-theme=${name}]{${overridable(colors)}}`)
      .join('') +
    `[data-theme=auto][data-dark]${dark}` +
    `@media(prefers-color-scheme:dark){[data-theme=auto]${dark}}` +
    // A filled button's text would vanish on the plate that forced colours put behind text.
    `@media(forced-colors:active){.frame[data-theme]{${forced}}.primary{forced-color-adjust:none}}`,
);
