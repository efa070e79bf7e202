// A server shows its 404 page at any depth, where a relative `src` would break. So the script goes
// inside the page, which is then one file that works anywhere.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

/** @param {string} path */
const near = (path) => new URL(path, import.meta.url);

const page = readFileSync(near('index.html'), 'utf8').replace(
  /<script src="(.+?)">/,
  (_, /** @type {string} */ source) => {
    const script = readFileSync(near(source), 'utf8')
      .replace(/^\/\/# sourceMappingURL=.*/m, '')
      // These three would confuse the HTML parser inside a script.
      .replace(/<(?=!--|\/?script)/gi, '\\x3C');
    return `<script>${script}`;
  },
);

mkdirSync(near('dist'), { recursive: true });
writeFileSync(near('dist/404.html'), page);
console.log(`Open ${near('dist/404.html').href}`);
