import { arenaLook } from './arena.js';
import { arrowsLook } from './arrows.js';
import { cratesLook } from './crates.js';
import { dizzyLook } from './dizzy.js';
import { flipLook } from './flip.js';
import { gatesLook } from './gates.js';
import { holesLook } from './holes.js';
import { withIcons } from './icons.js';
import { keysLook } from './keys.js';
import { magnetLook } from './magnet.js';
import { minesLook } from './mines.js';
import { mirrorLook } from './mirror.js';
import { nightLook } from './night.js';
import { phaseLook } from './phase.js';
import { shieldsLook } from './shields.js';
import { spikesLook } from './spikes.js';
import { statuesLook } from './statues.js';
import { wallsLook } from './walls.js';
import { warpLook } from './warp.js';
import { wingsLook } from './wings.js';
import { zenLook } from './zen.js';

/** Each built-in mode with its look, as the arcade registers it. */
export const modesWithLooks = [
  wallsLook,
  warpLook,
  holesLook,
  flipLook,
  wingsLook,
  mirrorLook,
  keysLook,
  cratesLook,
  dizzyLook,
  phaseLook,
  minesLook,
  statuesLook,
  nightLook,
  shieldsLook,
  arrowsLook,
  spikesLook,
  magnetLook,
  gatesLook,
  zenLook,
  arenaLook,
];

/** Each built-in mode with its look. */
export const builtInModes = /* @__PURE__ */ withIcons(modesWithLooks);
