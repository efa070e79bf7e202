import { groundOf, lightColors, type Colors } from './colors.js';
import { isLight, legibleOn } from './contrast.js';

/**
 * Brings the CSS colours to script. Each has an empty element that wears it, so the browser
 * resolves any syntax, and the element's transition reports a change without polling. It is worn as
 * a column rule's colour, which dark-mode extensions leave alone: they take any `color` for text.
 */
export class Palette {
  readonly #canvas: HTMLCanvasElement;
  readonly #probes = new Map<string, HTMLElement>();

  constructor(canvas: HTMLCanvasElement, onChange: () => void) {
    this.#canvas = canvas;
    const names = [
      ...Object.keys(lightColors),
      ...Object.keys(groundOf).map((ink) => `own-${ink}`),
    ];
    for (const name of [...names, 'system-text']) {
      const probe = canvas.ownerDocument.createElement('i');
      probe.style.cssText = `position:absolute;forced-color-adjust:none;column-rule-color:var(--_${name});transition:column-rule-color 1ms step-start`;
      probe.ontransitionend = onChange;
      canvas.after(probe);
      this.#probes.set(name, probe);
    }
  }

  /** Settles the colours that CSS cannot choose by itself, and returns them all. */
  read(): Colors {
    const frame = this.#canvas.closest<HTMLElement>('[data-theme]');
    if (frame) {
      // The system's text is light where the page's `color-scheme` is dark.
      const red = parseInt(this.#color('system-text').replace('rgb(', ''));
      frame.toggleAttribute('data-dark', red > 127);
      this.#keepTextLegible(frame);
    }
    const names = Object.keys(lightColors);
    return Object.fromEntries(names.map((name) => [name, this.#color(name)])) as Colors;
  }

  /** Where the page has set a background, the theme's text may not suit it. */
  #keepTextLegible(frame: HTMLElement): void {
    const isSet = (name: string) => this.#styleOf(frame)?.getPropertyValue(`--snake-${name}`);
    const isThemed = Object.values(groundOf).some(isSet);
    for (const [ink, ground] of Object.entries(groundOf)) {
      const legible = isThemed ? legibleOn(this.#layersOf(ground), this.#color(`own-${ink}`)) : '';
      frame.style.setProperty(`--_legible-${ink}`, legible);
    }
  }

  /** A background, after those that show through it if it is translucent. */
  #layersOf(ground: string): string[] {
    if (ground !== 'surface') {
      const behind = ground === 'banner' ? 'board' : 'surface';
      return [...this.#layersOf('surface'), this.#color(behind), this.#color(ground)];
    }
    // The page's own background is unknown, but its text is made to stand out from it.
    const { host } = this.#canvas.getRootNode() as Partial<ShadowRoot>;
    return [isLight(this.#styleOf(host)?.color ?? '') ? '#000' : '#fff', this.#color(ground)];
  }

  #color(name: string): string {
    return this.#styleOf(this.#probes.get(name))?.columnRuleColor ?? '';
  }

  #styleOf(element?: Element | null): CSSStyleDeclaration | undefined {
    return element?.ownerDocument.defaultView?.getComputedStyle(element);
  }
}
