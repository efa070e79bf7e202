import '@snake/element/arcade';
import type { PresetName } from '@snake/core';
import './map/editor.js';
import './panels/controls.js';
import './panels/embed.js';
import './panels/gallery.js';
import './panels/solver.js';
import { Stage } from './panels/stage.js';
import { followAddress, sectionIn, visit } from './setup/address.js';
import { defaultSetup, type Setup } from './setup/attributes.js';
import { followPresses } from './setup/typing.js';

const stage = new Stage();

async function play(setup: Setup): Promise<void> {
  await visit(setup);
  await stage.play();
}

document.querySelector('preset-gallery')?.addEventListener('pick', (event) => {
  void play({ preset: (event as CustomEvent<PresetName>).detail });
});
document.querySelector('#reset')?.addEventListener('click', () => void visit(defaultSetup));
document.querySelector('.to-game')?.addEventListener('click', () => void stage.play());

new IntersectionObserver((entries) => {
  document.querySelector('.to-game')?.toggleAttribute('hidden', entries.at(-1)?.isIntersecting);
}).observe(stage);

followPresses();
// The stage waits for the address, so that a link's game is the first one seen.
const section = sectionIn(location.hash);
await followAddress(() => void stage.play());
document.querySelector('#play')?.append(stage);
await stage.updateComplete;
if (!section) stage.focusGame();
