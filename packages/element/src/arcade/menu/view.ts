import { html, nothing, type TemplateResult } from 'lit';
import type { MenuSection } from '../../settings/parsers.js';
import type { Words } from '../../text/words.js';
import type { Context } from '../../view/context.js';
import { hints } from '../../view/hints.js';
import { modeLabel, modeRule, ruleLine } from '../../view/mode-words.js';
import { format } from '../../view/readings.js';
import { button, rules } from '../../view/cards.js';
import { text } from '../../view/text.js';
import { outline, outlines } from '../icons.js';
import type { Section } from './choices.js';
import type { Menu } from './menu.js';
import { nameOf, pictureOf } from './pictures.js';

/** One button of the menu. */
interface Key {
  readonly label: string;
  readonly picture: TemplateResult;
  readonly description?: string;
  /** What the caption says of it, if more than its label. */
  readonly caption?: TemplateResult;
  /** Whether its label shows under its picture. */
  readonly isLabelled?: boolean;
  readonly isPressed?: boolean;
  readonly isExpanded?: boolean;
  /** A key without this cannot be picked. */
  readonly press?: () => void;
}

const sectionName = (words: Words, section: MenuSection | 'menu') =>
  words.word(section === 'speed' || section === 'food' ? section : `arcade.${section}`);

function tab(menu: Menu, words: Words, section: MenuSection, open?: Section): Key {
  const label = sectionName(words, section);
  if (section === 'daily') {
    const picture = outline(outlines.daily);
    return { label, picture, isPressed: menu.isDaily, press: () => menu.toggleDaily() };
  }
  const value = menu.chosenValue(section);
  const isMode = section === 'mode';
  const hasOwnPicture = isMode || (section === 'opponents' && value === '0');
  return {
    label,
    picture: hasOwnPicture ? outline(outlines[section]) : pictureOf(words, section, value),
    description: isMode ? undefined : nameOf(words, section, value),
    isExpanded: section === open,
    press: () => menu.open(section === open ? null : section),
  };
}

function options(menu: Menu, words: Words, section: Section): Key[] {
  const isMode = section === 'mode';
  const keys = menu.optionsOf(section).map(({ value, isChosen, next }) => ({
    label: nameOf(words, section, value),
    picture: pictureOf(words, section, value),
    ...(isMode && { description: modeRule(words, value), caption: ruleLine(words, value) }),
    isLabelled: !isMode,
    isPressed: isChosen,
    press: next === undefined ? undefined : () => menu.pick(section, next),
  }));
  const label = words.word('arcade.shuffle');
  const shuffle = { label, picture: outline(outlines.dice), press: () => menu.shuffle() };
  return isMode ? [...keys, shuffle] : keys;
}

/** A row of buttons with one tab stop. The arrows move within it. */
function toolbar(menu: Menu, kind: 'tab' | 'option', name: string, keys: Key[]): TemplateResult {
  const stop =
    keys.find(({ label }) => label === menu.pointed) ??
    keys.find(({ isPressed, isExpanded }) => isPressed ?? isExpanded) ??
    keys[0];
  return html`<div class="${kind}s" role="toolbar" aria-label=${name}>
    ${keys.map((key) => {
      const point = () => menu.point(key.label);
      const press = ({ detail }: MouseEvent) => {
        if (detail && menu.isTooSoon) return;
        key.press?.();
        // The caption stays with a mode that was just picked, and with what could not be.
        const isWorthReading = !key.press || (key.caption && !key.isPressed);
        menu.point(isWorthReading ? key.label : undefined);
      };
      return html`<button
        part="button ${kind}-button"
        class=${key.isLabelled ? 'labelled' : ''}
        tabindex=${key === stop ? 0 : -1}
        aria-label=${key.label}
        aria-description=${key.description ?? nothing}
        aria-pressed=${key.isPressed ?? nothing}
        aria-expanded=${key.isExpanded ?? nothing}
        aria-disabled=${!key.press}
        @click=${press}
        @focus=${point}
        @pointerenter=${point}
        @pointerleave=${({ pointerType }: PointerEvent) => pointerType === 'mouse' && menu.point()}
      >
        ${key.picture}${key.isLabelled ? html`<small>${text(key.label)}</small>` : nothing}
      </button>`;
    })}
  </div>`;
}

function explain(words: Words, { label, caption, description, press }: Key): TemplateResult {
  const plain = html`<p><strong>${text(label)}</strong> ${text(description ?? '')}</p>`;
  const why = html`<p class="note">${text(words.word('arcade.clash'))}</p>`;
  return html`${caption ?? plain}${press ? nothing : why}`;
}

/** The rules of more modes than this would cover the board. */
const MOST_RULES = 2;

/** The caption when nothing is pointed at: the modes in play, or else the open section's name. */
function summary(context: Context, open?: Section): unknown {
  const { words, driver } = context;
  const modes = !open || open === 'mode' ? driver.game.options.modes : undefined;
  if (modes && modes.length <= MOST_RULES) return rules(context);
  const names = modes?.map(({ name }) => modeLabel(words, name)).join(' + ');
  return html`<strong>${text(names ?? sectionName(words, open ?? 'menu'))}</strong>`;
}

/**
 * The menu, as a sheet at the foot of the frame. It is built from the bottom up, so that Play comes
 * first, and nothing moves under a finger when the caption grows.
 */
export function menuSheet(
  context: Context,
  menu: Menu,
  offered: readonly MenuSection[],
  notes: unknown,
): TemplateResult {
  const { words, driver } = context;
  const open = menu.openAmong(offered);
  const tabs = offered.map((section) => tab(menu, words, section, open));
  const choices = open ? options(menu, words, open) : [];
  const pointed = [...choices, ...tabs].find(({ label }) => label === menu.pointed);
  const best = `${words.word('best')} ${format(words, driver, 'best', context.best)}`;
  const hasBest = driver.people.length < 2 && !menu.isDaily;
  return html`<div class="menu" part="card ready-card menu">
    <div class="launch" @focusin=${() => menu.point()}>
      <div>
        ${hasBest ? html`<p class="note">${text(best)}</p>` : nothing}${notes}${hints(context)}
      </div>
      ${button(context, 'play')}
    </div>
    ${toolbar(menu, 'tab', sectionName(words, 'menu'), tabs)}
    ${open ? toolbar(menu, 'option', sectionName(words, open), choices) : nothing}
    <div class="about">
      ${pointed ? explain(words, pointed) : html`<slot name="ready">${summary(context, open)}</slot>`}
    </div>
  </div>`;
}
