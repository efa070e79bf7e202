import type { Game, Mode, Playback, PresetName } from '@snake/core';
import type { Attributes } from './properties.js';

/** What a preset can choose beyond attributes. */
interface Behavior {
  /** The HUD's button: an icon that pauses, Start that always restarts, or Start and Stop. */
  control: 'pause' | 'restart' | 'stop';
  /** The end screen: a card, a strip across the board, or a message on a cleared board. */
  ending: 'card' | 'banner' | 'message';
  /** How long the last position shows before the end screen. */
  lingerMs: number;
  /** How long gestures are ignored after the end. */
  guardMs: number;
  /** Whether a game that paused on losing focus resumes when it returns. */
  resumeOnFocus?: boolean;
}

export const defaults = {
  given: {},
  theme: 'auto',
  motion: 'smooth',
  hud: ['score', 'best'],
  pad: 'auto',
  cellSize: 20,
  opponents: 0,
  storage: 'snake-game',
  control: 'pause',
  ending: 'card',
  lingerMs: 350,
  guardMs: 500,
} satisfies Attributes & Behavior & Found;

/** A game, and how many of its snakes, from number 0, people steer. Bots steer the rest. */
export interface Match {
  readonly game: Game;
  readonly people: number;
  /** True if someone other than the page or the player has set it up, so that it is not `unaided`. */
  readonly isAided?: boolean;
  /** The key of the stage that it is, if any. */
  readonly stage?: string;
}

/** Another game than the settings ask for, such as the daily challenge. */
export interface Variant {
  /** Text that changes when the game would. */
  describe(): string;
  recast(asked: Match): Match;
}

/** What the attributes lead to, beyond their own text. */
export interface Found {
  /** The attributes alone, with no defaults and no preset's choices. */
  given: Attributes;
  /** The registered modes that `mode` names. */
  modes?: readonly Mode[];
  /** The modes that `mode` or `rules` names, and that are not registered. */
  missingModes?: readonly string[];
  /** The `replay`, once it is open. */
  playback?: Playback;
  /** True while a replay is opening, or a script that registers a mode may still come. */
  isPending?: boolean;
  /** A game that the arcade puts in place of the one that the settings ask for. */
  variant?: Variant;
  /** The key of the stage that these are the settings of. `stage` only asks for one. */
  openStage?: string;
  /** True while a won stage is on show, and these are already the settings of the next. */
  offersNext?: boolean;
}

/** All that the element's attributes decide. */
export type Settings = Readonly<
  Attributes &
    Behavior &
    Found &
    Required<Pick<Attributes, keyof typeof defaults & keyof Attributes>>
>;

/** Each preset's look, HUD and manners. Its rules are in the core. */
export const presetSettings: Record<PresetName, Partial<Attributes & Behavior>> = {
  sprint: {
    theme: 'sprint',
    motion: 'step',
    hud: ['score'],
    control: 'restart',
    ending: 'banner',
    resumeOnFocus: true,
  },
  rabbit: {
    theme: 'rabbit',
    motion: 'step',
    hud: [],
    ending: 'message',
    lingerMs: 700,
    guardMs: 2200,
    resetAfter: 2200,
  },
  fullpage: {
    theme: 'fullpage',
    motion: 'step',
    hud: [],
    control: 'stop',
    gridSize: 'fill',
    autostart: true,
  },
  marathon: { theme: 'marathon', motion: 'step', hud: ['length', 'speed', 'time', 'score'] },
  ladder: { theme: 'ladder', motion: 'step', hud: ['level'] },
  pocket: { theme: 'lcd', motion: 'step' },
  versus: {},
};
