import { html, nothing, type TemplateResult } from 'lit';
import { standingOf } from '../../phase/phase.js';
import type { MenuSection } from '../../settings/parsers.js';
import type { Context } from '../../view/context.js';
import { text } from '../../view/text.js';
import type { Features } from '../features.js';
import { outline, outlines } from '../icons.js';
import type { LayerParts } from '../layers/view.js';
import { valuesOf } from './choices.js';
import { nameOf, sectionName, whyNot } from './names.js';
import { courseOption, optionsOf, type Group, type Option } from './sections.js';
import { stageOptions, tallyOf } from './stage-list.js';

/** Its detail and the reason why it cannot be picked share a place, so that no pick moves the rest. */
function optionButton(
  { words }: Context,
  { name, picture, detail = '', badge, isChosen, obstacle }: Option,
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
      <strong>${text(name)}</strong>${badge}
      <span class="detail ${why ? 'refused' : ''} ${detail ? '' : 'bare'}"
        >${text(detail)}<span class="why">${text(why)}</span></span
      >
    </span>
    ${outline(outlines.tick)}
  </button>`;
}

/** What the menu's layer holds: a tab for each section, and the options of the one that is open. */
export function menuParts(context: Context, features: Features): LayerParts {
  const { words, phase, driver, settings, intents } = context;
  const { menu, layers, sections, series } = features;
  const open = sections.find((section) => section === layers.section) ?? sections[0] ?? 'theme';
  // A course has values of its own, which show in place of the player's.
  const values = menu.course
    ? valuesOf(driver.game.options, driver.people.length, settings)
    : menu.chosen.values;
  const hasOwnStages = series.kind === 'stages';
  const titleOf = (section: MenuSection) =>
    section === 'journey' && hasOwnStages
      ? words.word('arcade.stages')
      : sectionName(words, section);
  const groupsOf = (section: MenuSection): Group[] => {
    if (section === 'journey') return stageOptions(context, features);
    if (section !== 'daily') return optionsOf(words, menu, section, values);
    return [['', [courseOption(words, menu, section, words.word('arcade.dailyRule'))]]];
  };
  const valueOf = (section: MenuSection) => {
    if (section === 'journey') return tallyOf(context, features);
    if (section !== 'daily') return nameOf(words, section, values[section]);
    return words.word(menu.course === section ? 'arcade.on' : 'arcade.off');
  };
  const groups = groupsOf(open);
  const all = groups.flatMap(([, options]) => options);
  const tabStop = all.find(({ isChosen }) => isChosen) ?? all[0];

  const tab = (section: MenuSection) =>
    html`<button
      part="button tab-button"
      role="tab"
      tabindex=${section === open ? 0 : -1}
      aria-selected=${section === open}
      @click=${layers.unlessTooSoon(() => layers.showSection(section))}
    >
      <strong>${text(titleOf(section))}</strong> <small>${text(valueOf(section))}</small>
    </button>`;
  const isPaused = driver.kind === 'person' && standingOf(phase) === 'paused';
  const pick = (option: Pick<Option, 'pick' | 'obstacle'>) => {
    if (option.obstacle) return;
    const rulesOf = () => JSON.stringify([{ ...menu.chosen.values, theme: '' }, menu.course]);
    const before = rulesOf();
    option.pick();
    // A game under way keeps its rules, so new ones leave it.
    if (isPaused && rulesOf() !== before) intents.leave();
  };
  const mayLeave = open !== 'theme' && (isPaused || (!!menu.course && open !== menu.course));
  const mix =
    open === 'mode' && !values.mode ? words.word('arcade.mix') : nameOf(words, 'mode', values.mode);
  // Whoever presses Play under a course means that one, unless they have turned it off.
  const meant = (open === 'daily' || open === 'journey') && open !== menu.left && open;
  const caption = mayLeave ? words.word('arcade.leaves') : meant ? titleOf(meant) : mix;
  const beforePlay =
    meant && meant !== menu.course ? () => pick({ pick: () => menu.follow(meant) }) : undefined;

  const content = html`<div class="tabs" role="tablist" aria-label=${words.word('arcade.menu')}>
      ${sections.map(tab)}
    </div>
    <div class="options" role="tabpanel" aria-label=${titleOf(open)}>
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
