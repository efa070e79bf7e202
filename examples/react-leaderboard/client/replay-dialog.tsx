import type { Entry } from '../shared/contract.js';
import { fetchReplay } from './api.js';
import { useAnswer } from './use-answer.js';

interface Props {
  entry: Entry;
  onClose: () => void;
}

const showModal = (dialog: HTMLDialogElement | null) => dialog?.showModal();

export function ReplayDialog({ entry: { id, name }, onClose }: Props) {
  const answer = useAnswer(fetchReplay, id);
  return (
    <dialog ref={showModal} onClose={onClose} aria-labelledby="player">
      <form method="dialog">
        <h2 id="player">
          A game by <bdi>{name}</bdi>
        </h2>
        <button>Close</button>
      </form>
      {!answer || answer instanceof Error ? (
        <p role="status">{answer?.message ?? 'Asking the server for the replay…'}</p>
      ) : (
        <snake-game replay={answer.replay} names={[name, 'Bot']} hud="score time" autostart />
      )}
    </dialog>
  );
}
