// What a mode is called and what it does, in the player's language or else in its look's words.
import type { GameView } from '@snake/core';
import { html, type TemplateResult } from 'lit';
import { lookOf } from '../modes/registry.js';
import type { Words } from '../text/words.js';
import { text } from './text.js';

export const modeLabel = (words: Words, name: string): string =>
  words.word(`mode.${name}`) || (lookOf(name).label ?? name);

export const modeRule = (words: Words, name: string): string =>
  words.word(`rule.${name}`) || (lookOf(name).rule ?? '');

/** The sentence for a mode's own way to die or to end the game, if there is one. */
export function modeReason(words: Words, game: GameView, reason: string): string {
  const sentences = (game.options.modes ?? []).map(
    ({ name }) =>
      words.word(`reason.${name}.${reason}`) ||
      new Map(Object.entries(lookOf(name).reasons ?? {})).get(reason),
  );
  return sentences.find(Boolean) ?? '';
}

/** A line with a mode's name and its rule. */
export const ruleLine = (words: Words, name: string): TemplateResult =>
  html`<p class="rule" part="rule">
    <strong>${text(modeLabel(words, name))}</strong> ${text(modeRule(words, name))}
  </p>`;
