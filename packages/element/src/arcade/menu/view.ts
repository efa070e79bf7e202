import { html, nothing, type TemplateResult } from 'lit';
import { standingOf } from '../../phase/phase.js';
import type { MenuSection } from '../../settings/parsers.js';
import type { Context } from '../../view/context.js';
import { modeRule } from '../../view/mode-words.js';
import { text } from '../../view/text.js';
import { dayOf } from '../daily/challenge.js';
import { outline, outlines } from '../icons.js';
import type { Layers } from '../layers/layers.js';
import type { LayerParts } from '../layers/view.js';
import { namesIn, valuesOf } from './choices.js';
import type { Menu } from './menu.js';
import { nameOf, sectionName, whyNot } from './names.js';
import type { Obstacle } from './obstacles.js';
import { modeGroups, toggled, valuesOnOffer } from './options.js';
import { outlined, pictureOf } from './pictures.js';

/** One thing that can be picked. */
interface Option {
  readonly name: string;
  readonly picture: TemplateResult;
  /** What it does, where its name does not say. */
  readonly detail?: string;
  /** Absent for something that is done, and does not stay picked. */
  readonly isChosen?: boolean;
  readonly obstacle?: Obstacle;
  readonly pick: () => void;
}

type Group = readonly [heading: string, options: readonly Option[]];

function modeOptions(context: Context, menu: Menu): Group[] {
  const { words } = context;
  const chosen = shownValues(context, menu).mode;
  const option = (name: string, next: string, detail: string): Option => ({
    name: nameOf(words, 'mode', name),
    picture: pictureOf('mode', name),
    detail,
    isChosen: name ? namesIn(chosen).includes(name) : !chosen,
    obstacle: menu.obstacleTo('mode', next),
    pick: () => menu.pick('mode', next),
  });
  const shuffle = {
    name: words.word('arcade.shuffle'),
    picture: outlined(outlines.dice),
    detail: words.word('arcade.shuffleRule'),
    pick: () => menu.shuffle(),
  };
  return [
    ['', [option('', '', words.word('arcade.classicRule')), shuffle]],
    ...modeGroups().map(([group, names]): Group => [
      words.word(`arcade.${group}`),
      names.map((name) =>
        option(name, menu.isDaily ? name : toggled(chosen, name), modeRule(words, name)),
      ),
    ]),
  ];
}

/** The daily challenge has values of its own, which show in place of the player's. */
const shownValues = ({ driver, settings }: Context, menu: Menu) =>
  menu.isDaily && dayOf(driver.game)
    ? valuesOf(driver.game.options, driver.people.length, settings)
    : menu.values;

function optionsOf(context: Context, menu: Menu, section: MenuSection): Group[] {
  const { words } = context;
  if (section === 'mode') return modeOptions(context, menu);
  if (section === 'daily') {
    const daily = {
      name: words.word('arcade.daily'),
      picture: outlined(outlines.daily),
      detail: words.word('arcade.dailyRule'),
      isChosen: menu.isDaily,
      pick: () => menu.toggleDaily(),
    };
    return [['', [daily]]];
  }
  const chosen = shownValues(context, menu)[section];
  const options = valuesOnOffer(section, [menu.pageValues[section], chosen]).map((value) => ({
    name: nameOf(words, section, value),
    picture: pictureOf(section, value),
    isChosen: value === chosen,
    obstacle: menu.obstacleTo(section, value),
    pick: () => menu.pick(section, value),
  }));
  return [['', options]];
}

/** Its detail and the reason why it cannot be picked share a place, so that no pick moves the rest. */
function optionButton(
  { words }: Context,
  { name, picture, detail = '', isChosen, obstacle }: Option,
  isTabStop: boolean,
  onClick: (event: MouseEvent) => void,
): TemplateResult {
  const why = obstacle && !isChosen ? whyNot(words, obstacle) : '';
  return html`<button
    class="option"
    part="button option-button"
    tabindex=${isTabStop ? 0 : -1}
    aria-pressed=${isChosen ?? nothing}
    aria-disabled=${!!obstacle}
    @click=${onClick}
  >
    ${picture}
    <span class="about">
      <strong>${text(name)}</strong>
      <span class="detail ${why ? 'refused' : ''} ${detail ? '' : 'bare'}"
        >${text(detail)}<span class="why">${text(why)}</span></span
      >
    </span>
    ${outline(outlines.tick)}
  </button>`;
}

/** What the menu's layer holds: a tab for each section, and the options of the one that is open. */
export function menuParts(
  context: Context,
  menu: Menu,
  layers: Layers,
  offered: readonly MenuSection[],
): LayerParts {
  const { words, phase, driver, intents } = context;
  const open = offered.find((section) => section === layers.section) ?? offered[0] ?? 'theme';
  const values = shownValues(context, menu);
  const groups = optionsOf(context, menu, open);
  const all = groups.flatMap(([, options]) => options);
  const tabStop = all.find(({ isChosen }) => isChosen) ?? all[0];

  const tab = (section: MenuSection) => {
    const value =
      section === 'daily'
        ? words.word(menu.isDaily ? 'arcade.on' : 'arcade.off')
        : nameOf(words, section, values[section]);
    return html`<button
      part="button tab-button"
      role="tab"
      tabindex=${section === open ? 0 : -1}
      aria-selected=${section === open}
      @click=${layers.unlessTooSoon(() => layers.showSection(section))}
    >
      <strong>${text(sectionName(words, section))}</strong> <small>${text(value)}</small>
    </button>`;
  };
  const isPaused = driver.kind === 'person' && standingOf(phase) === 'paused';
  const pick = (option: Pick<Option, 'pick' | 'obstacle'>) => {
    if (option.obstacle) return;
    const rulesOf = () => JSON.stringify([{ ...menu.values, theme: '' }, menu.isDaily]);
    const before = rulesOf();
    option.pick();
    // A game under way keeps its rules, so new ones leave it.
    if (isPaused && rulesOf() !== before) intents.leave();
  };
  const mayLeave = open !== 'theme' && (isPaused || (menu.isDaily && open !== 'daily'));
  const mix =
    open === 'mode' && !values.mode ? words.word('arcade.mix') : nameOf(words, 'mode', values.mode);
  // Whoever presses Play under the daily challenge means that game, unless they have turned it off.
  const meansDaily = open === 'daily' && !menu.hasLeftDaily;
  const toPlay = meansDaily ? words.word('arcade.daily') : mix;
  const caption = mayLeave ? words.word('arcade.leaves') : toPlay;
  const beforePlay =
    meansDaily && !menu.isDaily ? () => pick({ pick: () => menu.toggleDaily() }) : undefined;

  const content = html`<div class="tabs" role="tablist" aria-label=${words.word('arcade.menu')}>
      ${offered.map(tab)}
    </div>
    <div class="options" role="tabpanel" aria-label=${sectionName(words, open)}>
      ${groups.map(
        ([heading, options]) =>
          html`<div class="group" role="group" aria-label=${heading || nothing}>
            ${heading ? html`<p class="heading">${text(heading)}</p>` : nothing}
            ${options.map((option) =>
              optionButton(
                context,
                option,
                option === tabStop,
                layers.unlessTooSoon(() => pick(option)),
              ),
            )}
          </div>`,
      )}
    </div>`;
  return { content, caption, beforePlay };
}
