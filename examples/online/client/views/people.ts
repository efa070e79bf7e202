import { html, nothing, type TemplateResult } from 'lit';
import {
  FREE_SEAT,
  namesOf,
  type Command,
  type LobbyView,
  type Person,
} from '../../shared/protocol.js';
import { MAX_SEATS } from '../../shared/rules.js';
import type { Session } from '../session.js';
import { actionButton } from './action-button.js';

/** The seats of the next round, whose colours may not be those on the board, and who watches. */
export function people(session: Session, { people, you, setup }: LobbyView): TemplateResult {
  const isHost = you === 0;
  const seated = people.filter(({ isSeated }) => isSeated);
  const watching = people.filter(({ isSeated }) => !isSeated);
  const names = namesOf(seated, setup.bots);

  const button = (label: string, command: Command) =>
    actionButton(label, () => session.send(command), 'quiet');

  function aboutPerson(person: Person) {
    const { wins, isAway, isReady } = person;
    const notes = [
      person === people[you] && 'you',
      person === people[0] && 'host',
      wins && `${wins} ${wins > 1 ? 'wins' : 'win'}`,
    ];
    return html`<small>${notes.filter(Boolean).join(' · ')}</small>
      ${isAway ? html`<span class="tag">Away</span>` : nothing}
      ${isReady ? html`<span class="tag ready">Ready</span>` : nothing}`;
  }

  function seat(player: number) {
    const [person, name] = [seated[player], names[player]];
    const change = name
      ? button('Remove', { type: 'remove-bot' })
      : button('Add a bot', { type: 'add-bot' });
    return html`<li class=${name ? '' : 'free'}>
      <i class="snake" data-player=${player}></i>
      <bdi>${name ?? FREE_SEAT}</bdi>
      ${person ? aboutPerson(person) : isHost ? change : nothing}
    </li>`;
  }

  const sit = seated.length < MAX_SEATS ? button('Take a seat', { type: 'sit' }) : nothing;
  const watchers = watching.map(({ name }, index) => html`${index ? ', ' : ''}<bdi>${name}</bdi>`);
  return html`<section class="card">
    <header>
      <h2>${session.round ? 'Next round' : 'Players'}</h2>
      ${people[you]?.isSeated ? button('Just watch', { type: 'watch' }) : sit}
    </header>
    <ol class="seats">
      ${Array.from({ length: MAX_SEATS }, (_, player) => seat(player))}
    </ol>
    ${watchers.length ? html`<p class="muted watchers">Watching: ${watchers}</p>` : nothing}
  </section>`;
}
