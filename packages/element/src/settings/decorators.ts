import type { GameOptions } from '@snake/core';
import type { ReactiveElement } from 'lit';
import type { Parser } from './parser.js';
import { flag, switchValue, type MenuSection, type Reading } from './parsers.js';
import type { Stage } from './stage.js';

/** The settings that parse to something other than what their property takes. */
interface Converted {
  gridSize: 'fill' | GameOptions;
  seed: string;
  mode: string[];
  names: string[];
  hud: Reading[];
  pad: boolean | 'auto';
  menu: MenuSection[] | undefined;
  stages: readonly Stage[] | undefined;
  ghost: string | undefined;
  share: string | undefined;
}

type WithoutText<Given> = [Exclude<Given, string>] extends [never] ? Given : Exclude<Given, string>;

/** A property's value once it is parsed: `number | string` gives `number`. */
export type Parsed<Host, Name extends keyof Host> = Name extends keyof Converted
  ? Converted[Name]
  : WithoutText<NonNullable<Host[Name]>>;

/** Each attribute's parser, under the name of its property. */
export const parsers = new Map<string, Parser<unknown>>();

/** The properties that text cannot set. */
export const scriptOnlyNames = new Set<string>();

/** A property's name as HTML spells it. */
export const dashed = (name: string): string => name.replace(/[A-Z]/, '-$&').toLowerCase();

const classOf = (prototype: ReactiveElement) => prototype.constructor as typeof ReactiveElement;

/** Declares a property, its attribute and its parser. `bare` is what the empty attribute means. */
export const setting =
  <Value>(parse: Parser<Value>, { bare = '' } = {}) =>
  <Host extends ReactiveElement, Name extends keyof Host & string>(
    prototype: Host,
    name: Name &
      ([Value] extends [Parsed<Host, Name>] ? unknown : 'has another type than its parser'),
  ): void => {
    parsers.set(name, parse);
    classOf(prototype).createProperty(name, {
      attribute: dashed(name),
      converter(text: string | null) {
        if (text === null) return undefined;
        return (parse as unknown) === flag ? (switchValue(text) ?? text) : text || bare;
      },
    });
  };

/** Declares a property that text cannot set. Its attribute is watched only to say so. */
export function scriptOnly(prototype: ReactiveElement, name: string): void {
  scriptOnlyNames.add(name);
  classOf(prototype).createProperty(name, {});
}
