interface Props {
  name: string;
  replay: string;
  onClose: () => void;
}

const showModal = (dialog: HTMLDialogElement | null) => dialog?.showModal();

export function ReplayDialog({ name, replay, onClose }: Props) {
  return (
    <dialog ref={showModal} onClose={onClose} aria-labelledby="player">
      <form method="dialog">
        <h2 id="player">
          A game by <bdi>{name}</bdi>
        </h2>
        <button>Close</button>
      </form>
      <snake-game replay={replay} hud="score time" autostart />
    </dialog>
  );
}
