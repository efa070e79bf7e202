// Holds a tag's place until it is defined. It follows `view/layout-styles.ts`, and a test holds the two together.
import { isOn, optionsText, textOf } from './clues.js';

/** The width over the height of each preset's board that is not square. */
const presetRatios: Record<string, number> = {
  marathon: 60 / 31,
  ladder: 1.5,
  pocket: 1.4,
  versus: 1.5,
};

/** The width over the height of the board that a tag asks for, or its first stage. */
function ratioOf(tag: Element): number | undefined {
  const stage = tag.querySelector('snake-stage');
  const options = optionsText(tag);
  const side = (name: string) => +(RegExp(`${name}":\\D*(\\d+)`).exec(options)?.[1] ?? 20);
  const size = /gridSize([^,]*)/.exec(textOf(tag, 'stages'))?.[1] ?? textOf(tag, 'grid-size');
  const [cols = 0, rows = cols] = size.match(/\d+/g) ?? [];
  const lines = textOf(tag, 'map').split(/\s+/);
  return (
    (stage && ratioOf(stage)) ||
    (lines[1] && lines[1].length / lines.length) ||
    +cols / +rows ||
    (/cols|rows/.test(options) && side('cols') / side('rows')) ||
    presetRatios[textOf(tag, 'preset')]
  );
}

/** The height of the HUD, of a replay's bar and of the pad, in ems. */
function barsOf(tag: Element): number {
  const has = (name: string, usually?: boolean) =>
    /^(auto|null)$/.test(textOf(tag, name)) ? usually : isOn(tag, name);
  const hasHud = has('hud', textOf(tag, 'preset') !== 'rabbit') || has('autoplay') || has('sound');
  const hasPad =
    has('pad', matchMedia('(pointer:coarse)').matches) && !matchMedia('(max-height:30em)').matches;
  return (hasHud ? 3.5 : 0) + (has('replay') ? 3.5 : hasPad ? 7.5 : 0);
}

function stylesOf(tag: Element): string {
  const fills = /fullpage|fill/.test(textOf(tag, 'preset') + textOf(tag, 'grid-size'));
  return (
    `:host(:not([hidden])){display:flex;max-width:100%;max-height:100%;overflow:hidden;font-size:max(1rem,16px);${fills ? 'height:100%' : ''}}` +
    `:host:before{content:'';width:min(30em,90vw);` +
    `padding-top:min(max(8em,(100% - min(1.5em,4%))/${ratioOf(tag) ?? 1}) + min(1.5em,4%) + ${barsOf(tag)}em,88svh)}`
  );
}

const held = new WeakMap<Element, string>();

/** The styles go in the shadow root that the element will take over, so the page's own still win. */
export function holdPlace(tag: Element): void {
  const styles = stylesOf(tag);
  // A new sheet makes the browser restyle. Safari before 16.4 cannot make one.
  if (held.get(tag) === styles || !(document as Partial<Document>).adoptedStyleSheets) return;
  held.set(tag, styles);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  const root = tag.shadowRoot ?? tag.attachShadow({ mode: 'open', delegatesFocus: true });
  root.adoptedStyleSheets = [sheet];
}
