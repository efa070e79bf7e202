import type { Direction } from '@snake/core';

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

/** Moves the focus from one of some buttons. Sideways it goes in reading order, and round. */
export function moveFocus(from: HTMLElement, buttons: HTMLElement[], direction: Direction): void {
  const isRightToLeft = getComputedStyle(from).direction === 'rtl';
  const step = (direction === 'right') === isRightToLeft ? -1 : 1;
  const to = /up|down/.test(direction)
    ? inNextRow(from, buttons, direction === 'up' ? -1 : 1)
    : buttons.at((buttons.indexOf(from) + step) % buttons.length);
  (to ?? from).focus();
}
