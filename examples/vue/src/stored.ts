import { customRef, type Ref } from 'vue';

/** The tag's `storage`, under which the page keeps its own values too. */
export const PREFIX = 'maze-run';

/**
 * A text that outlasts a reload, and that all tabs share. Each has a key of its own and is read
 * afresh, so no tab can write an old value of one over another tab's.
 */
export function storedText(name: string): Ref<string | undefined> {
  const key = `${PREFIX}:${name}`;
  /** Holds the text where storage is denied or full. */
  let unstored: string | undefined;

  return customRef((track, trigger) => {
    addEventListener('storage', trigger);
    return {
      get() {
        track();
        try {
          return unstored ?? localStorage.getItem(key) ?? undefined;
        } catch {
          return undefined;
        }
      },
      set(text = '') {
        try {
          localStorage.setItem(key, text);
          unstored = undefined;
        } catch {
          unstored = text;
        }
        trigger();
      },
    };
  });
}
