import pageScript from '#embedded/report';
import styles from '#embedded/styles';
import tagScript from '#embedded/tag';
import { cellsOf, GAMES_ID, HEADINGS, LEGEND } from '../report/contents.js';
import type { League } from '../types/results.js';

/** The report loads nothing, so it works offline and tells nobody that it was opened. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

const escape = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const row = (tag: string, cells: readonly string[]): string =>
  `<tr>${cells.map((cell) => `<${tag}>${escape(cell)}</${tag}>`).join('')}</tr>`;

/** One HTML file that holds a league's table, and plays each of its games. */
export function writeReport({ table, games }: League, summary: string): string {
  const choices = table.map(
    ({ name }) => `<option value="${escape(name)}">${escape(name)}</option>`,
  );
  const standings = cellsOf(table).map((cells) => row('td', cells));
  const filter = `<select><option value="">anyone</option>${choices.join('')}</select>`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Snake contest</title>
<style>${styles}</style>
<main>
<h1>Snake contest</h1>
<p>${escape(summary)}</p>
<div class="table" role="region" aria-label="Table" tabindex="0"><table>
<thead>${row('th', HEADINGS)}</thead>
<tbody>${standings.join('\n')}</tbody>
</table></div>
<p>${LEGEND}</p>
<div class="games">
<section id="watch">
<h2 id="title"></h2>
<ul id="faults"></ul>
<p id="forfeit">The first bot to forfeit loses. The replay plays on after that, but the rest does not count.</p>
<snake-game id="board" autostart></snake-game>
<p>Seed: <code id="seed"></code></p>
<details id="logs"><summary>Log, by tick</summary><pre id="log" tabindex="0"></pre></details>
</section>
<section>
<h2>Games</h2>
<label>Of ${filter}</label> <label>against ${filter}</label>
<ol id="games"></ol>
<button id="more">Show more</button>
</section>
</div>
</main>
<script type="application/json" id="${GAMES_ID}">${JSON.stringify(games).replaceAll('<', '\\u003c')}</script>
<script>${tagScript}</script>
<script>${pageScript}</script>
</html>
`;
}
