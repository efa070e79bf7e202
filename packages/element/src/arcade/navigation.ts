// Moving among the buttons of a card or a layer, with arrows or a gamepad.
import type { Direction } from '@snake/core';
import type { Move } from '../store/intents.js';
import type { Layers } from './layers/layers.js';

const SCROLL_PX = 60;

function middleOf(element: Element): [x: number, y: number] {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

/** The button in the nearest row above or below, and there the nearest across. */
function inNextRow(from: Element, buttons: HTMLElement[], sign: number): HTMLElement | undefined {
  const [x, y] = middleOf(from);
  const ahead = buttons.flatMap((button) => {
    const [across, down] = middleOf(button);
    const distance = (down - y) * sign;
    return distance > 4 ? { button, cost: 100 * distance + Math.abs(across - x) } : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.button;
}

/** The buttons that show in a card or a layer. */
const buttonsIn = (holder: Element): HTMLElement[] =>
  [...holder.querySelectorAll('button')].filter(
    (each) => getComputedStyle(each).display !== 'none',
  );

/** Moves the focus among a holder's buttons. Sideways it goes in reading order, and round. */
function moveFocus(holder: Element, from: HTMLElement, direction: Direction): void {
  const buttons = buttonsIn(holder);
  if (direction === 'left' || direction === 'right') {
    const isRightToLeft = getComputedStyle(from).direction === 'rtl';
    const step = (direction === 'right') === isRightToLeft ? -1 : 1;
    buttons.at((buttons.indexOf(from) + step) % buttons.length)?.focus();
    return;
  }
  const sign = direction === 'up' ? -1 : 1;
  // Rows that are scrolled out of view lie beyond a layer's foot, and still come before it.
  const content = from.closest('.content');
  const foot = buttons.filter((button) => button.closest('.foot'));
  const to = content
    ? (inNextRow(from, buttonsIn(content), sign) ?? (sign > 0 ? foot.at(-1) : undefined))
    : inNextRow(
        from,
        buttons.filter((button) => sign < 0 || !button.closest('.content')),
        sign,
      );
  // Where there is no button to go to, there may be words to read.
  if (to) to.focus();
  else (holder.querySelector('.content') ?? holder).scrollBy(0, sign * SCROLL_PX);
}

/** Closes a layer, or else opens the menu from the paused card. The next time, it is the page's. */
function goBack(root: ShadowRoot, layers: Layers, hasMenu: boolean): boolean {
  const opener = hasMenu && root.querySelector('.paused [part~=menu-button]');
  if (layers.open) layers.close(true);
  else if (opener && opener !== root.activeElement) layers.show('menu');
  else return false;
  return true;
}

/** Offers a move to the layer or the card on show, and returns whether that has used it. */
export function navigate(
  root: ShadowRoot,
  layers: Layers,
  hasMenu: boolean,
  move: Move,
  device: 'keys' | 'gamepad',
): boolean {
  const isGamepad = device === 'gamepad';
  root.querySelector('.sizer')?.classList.toggle('by-gamepad', isGamepad);
  if (move === 'back') return goBack(root, layers, hasMenu);
  // The keys have Tab for a card's few buttons. A gamepad has only its directions.
  const holder = root.querySelector(isGamepad ? '.layer, .overlay .panel' : '.layer');
  const buttons = holder ? buttonsIn(holder) : [];
  const [first] = buttons;
  if (!holder || !first || buttons.length < 2) return false;
  const focused = buttons.find((button) => button === root.activeElement);
  if (move !== 'press') moveFocus(holder, focused ?? first, move);
  else if (focused) focused.click();
  else return false;
  return true;
}
