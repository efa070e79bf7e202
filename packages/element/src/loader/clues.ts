// What a tag's attributes give away before the build that understands them has come.

/** An attribute's text, or that of its property if the name is one word. Absent, it reads as `null`. */
export function textOf(tag: Element, name: string): string {
  const value = (Reflect.get(tag, name) as unknown) ?? tag.getAttribute(name);
  return typeof value === 'string' ? value.trim() : JSON.stringify(value);
}

export const isOn = (tag: Element, name: string): boolean =>
  !/^(null|none|false|off|no|0)$/i.test(textOf(tag, name));

/** The core options in `replay` and `rules`, as JSON text. A replay's are the base64 of `[{"` and on. */
export function optionsText(tag: Element): string {
  const header = /W3si([\w-]{4})*/.exec(textOf(tag, 'replay'))?.[0] ?? '';
  return atob(header.replace(/[-_]/g, 'A')) + textOf(tag, 'rules');
}

export const needsArcade = (tag: Element): boolean =>
  ['mode', 'menu', 'ghost', 'share', 'stages'].some((name) => isOn(tag, name)) ||
  optionsText(tag).includes('"modes"') ||
  !!tag.querySelector('snake-stage');
