import { groundOf, lightColors, type Colors } from './colors.js';
import { isLight, legibleOn } from './contrast.js';

/**
 * Brings the CSS colours to script. Each has an empty element that wears it, so the browser
 * resolves any syntax, and the element's transition reports a change without polling. It is worn as
 * a column rule's colour, which dark-mode extensions leave alone: they take any `color` for text.
 */
export class Palette {
  readonly #canvas: HTMLElement;
  readonly #frame: HTMLElement;
  readonly #probes = new Map<string, HTMLElement>();

  /** The canvas must lie in a shadow root, inside the frame that `themeStyles` colours. */
  constructor(canvas: HTMLCanvasElement, onChange: () => void) {
    this.#frame = canvas.closest('[data-theme]') as HTMLElement;
    this.#canvas = canvas;
    canvas.ontransitionend = onChange;
    const ownInks = Object.keys(groundOf).map((ink) => `own-${ink}`);
    for (const name of [...Object.keys(lightColors), ...ownInks, 'system-text']) {
      const probe = document.createElement('i');
      probe.style.cssText = `position:absolute;forced-color-adjust:none;column-rule-color:var(--_${name});transition:column-rule-color 1ms step-start`;
      probe.ontransitionend = onChange;
      canvas.after(probe);
      this.#probes.set(name, probe);
    }
  }

  /** Whether the page has given the board an image, which is the canvas's background. */
  get hasImage(): boolean {
    return getComputedStyle(this.#canvas).backgroundImage !== 'none';
  }

  /** Settles the colours that CSS cannot choose by itself, and returns them all. */
  read(): Colors {
    // The system's text is light where the page's `color-scheme` is dark.
    const red = parseInt(this.#color('system-text').replace('rgb(', ''));
    this.#frame.toggleAttribute('data-dark', red > 127);
    this.#keepTextLegible();
    const names = Object.keys(lightColors);
    return Object.fromEntries(names.map((name) => [name, this.#color(name)])) as Colors;
  }

  /** Where the page has set a background, the theme's text may not suit it. */
  #keepTextLegible(): void {
    const frame = this.#frame;
    const isSet = (name: string) => getComputedStyle(frame).getPropertyValue(`--snake-${name}`);
    const isThemed = Object.values(groundOf).some(isSet);
    for (const [ink, ground] of Object.entries(groundOf)) {
      const legible = isThemed ? legibleOn(this.#layersOf(ground), this.#color(`own-${ink}`)) : '';
      frame.style.setProperty(`--_legible-${ink}`, legible);
    }
  }

  /** A background, after those that show through it if it is translucent. */
  #layersOf(ground: string): string[] {
    // The page's own background is unknown, but its text is made to stand out from it.
    const { host } = this.#frame.getRootNode() as ShadowRoot;
    const page = isLight(getComputedStyle(host).color) ? '#000' : '#fff';
    const behind =
      ground === 'surface' ? [] : ['surface', ground === 'banner' ? 'board' : 'surface'];
    return [page, ...[...behind, ground].map((name) => this.#color(name))];
  }

  #color(name: string): string {
    return getComputedStyle(this.#probes.get(name) as Element).columnRuleColor;
  }
}
