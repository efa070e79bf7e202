import { html, nothing, type TemplateResult } from 'lit';

interface Door {
  readonly name: string;
  /** The room that the page's link names. */
  readonly invitation?: string;
  readonly isBusy?: boolean;
  readonly problem?: string;
  readonly onEnter: (name: string, roomId?: string) => void;
}

/** The first screen, which asks for a name. */
export function door({ name, invitation, isBusy, problem, onEnter }: Door): TemplateResult {
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const typed = new FormData(event.target as HTMLFormElement).get('name') as string;
    const roomId = (event.submitter as HTMLButtonElement | null)?.value;
    if (!isBusy) onEnter(typed, roomId || undefined);
  }
  return html`<div class="door">
    <form class="card" @submit=${submit}>
      <h1><img src="icon.svg" alt="" /> Snake Online</h1>
      <p class="lead">
        ${invitation ? 'You are invited to a game.' : 'Make a room and send its link to friends.'}
        Up to four play, and the last snake alive wins.
      </p>
      <label for="name">Your name</label>
      <input id="name" name="name" value=${name} autocomplete="nickname" required autofocus />
      ${invitation ? html`<button class="primary" value=${invitation}>Join the room</button>` : nothing}
      <button class=${invitation ? '' : 'primary'}>Make a ${invitation ? 'new' : ''} room</button>
      <p role="status" class=${problem ? 'problem' : 'muted'}>
        ${isBusy ? 'Connecting…' : problem}
      </p>
    </form>
    <snake-game
      autoplay
      opponents="3"
      grid-size="22"
      food="3"
      hud="none"
      pad="off"
      inert
    ></snake-game>
  </div>`;
}
