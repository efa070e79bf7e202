import { html, nothing } from 'lit';
import { store } from '../setup/store.js';
import { fromText } from './grid.js';
import { thumbnail } from './picture.js';

/** The maps that were made elsewhere in this tab, which Back and Forward may no longer reach. */
export function otherMaps() {
  const { scene, otherMaps } = store.state;
  const maps = otherMaps.filter((map) => map !== scene.work.setup.map);
  if (!maps.length) return nothing;
  const chips = maps.map((map, index) => {
    const grid = fromText(map);
    return html`
      <button class="chip" aria-label="Your map ${index + 1}" @click=${() => store.set({ map })}>
        ${grid ? thumbnail(grid) : index + 1}
      </button>
    `;
  });
  return html`
    <div class="row" role="group" aria-labelledby="other-maps">
      <span class="hint" id="other-maps">Your other maps</span>${chips}
    </div>
  `;
}
