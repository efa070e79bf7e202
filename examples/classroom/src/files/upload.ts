/** Something that was picked or dropped. */
export interface Upload {
  /** Its name, after the folders that came with it. */
  readonly path: string;
  /** A folder in which no file could be read has none. */
  readonly file?: File;
}

/** Such as `.DS_Store`, or what is in `.git`. */
export const isHidden = (name: string): boolean => name.startsWith('.');
