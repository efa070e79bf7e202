/** A file that the build has turned into a string, so that no bundler has to find it. */
declare module '#embedded/*' {
  const text: string;
  export default text;
}

/** `threads/node.ts` or `threads/browser.ts`, as package.json chooses. */
declare module '#threads' {
  /* eslint-disable-next-line @typescript-eslint/consistent-type-imports -- an ambient module has no other way */
  export const platform: import('./threads/platform.js').Platform;
}
