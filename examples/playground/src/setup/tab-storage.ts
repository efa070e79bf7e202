// What a tab keeps through a reload. Where storage is denied or full, it lasts as long as the page.
const PREFIX = 'snake-playground:1:';

const unstored = new Map<string, object>();

export function recall<Value>(key: string): Value | undefined {
  try {
    return (unstored.get(key) ?? JSON.parse(sessionStorage.getItem(PREFIX + key) ?? '')) as Value;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: object): void {
  try {
    // If the new value does not fit, the old one must not stand for it.
    sessionStorage.removeItem(PREFIX + key);
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

export function rememberedKeys(): string[] {
  try {
    const stored = Object.keys(sessionStorage).filter((key) => key.startsWith(PREFIX));
    return [...stored.map((key) => key.slice(PREFIX.length)), ...unstored.keys()];
  } catch {
    return [...unstored.keys()];
  }
}
