// What a tab keeps through a reload. Where storage is denied or full, the address alone is left.
const PREFIX = 'snake-playground:1:';

export function recall<Value>(key: string): Value | undefined {
  try {
    return (JSON.parse(sessionStorage.getItem(PREFIX + key) ?? '') as Value) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: object): void {
  try {
    // If the new value does not fit, the old one must not stand for it.
    sessionStorage.removeItem(PREFIX + key);
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    return;
  }
}
