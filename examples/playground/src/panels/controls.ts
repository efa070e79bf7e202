import { html } from 'lit';
import { attributes, controls, type Attribute, type Group } from '../setup/attributes.js';
import { errorOf, field, valueOf } from './field.js';
import { Panel } from './view.js';

const folded: Group[] = ['Arcade', 'Rules', 'Goals', 'Players', 'Look', 'Skin', 'Records'];

const namesIn = (group: Group) => attributes.filter((name) => controls[name].group === group);
const fieldsOf = (group: Group) => namesIn(group).map((name) => [field(name), errorOf(name)]);

const tag = (name: Attribute) =>
  html`<span class=${valueOf(name) === undefined ? '' : 'set'}>${name}</span> `;

/** A control for each attribute but the map, with the element's complaints beside it. */
class Controls extends Panel {
  override render() {
    return html`
      <div class="card">
        <div class="fields">${fieldsOf('Basics')}</div>
        ${folded.map(
          (group) => html`
            <details>
              <summary>
                <b>${group}</b>
                <span class="contents" aria-hidden="true">${namesIn(group).map(tag)}</span>
              </summary>
              <div class="fields">${fieldsOf(group)}</div>
            </details>
          `,
        )}
      </div>
    `;
  }

  override updated(): void {
    for (const group of this.querySelectorAll('details')) {
      if (group.querySelector('.error:not(:empty)')) group.open = true;
    }
  }
}

customElements.define('setup-controls', Controls);
