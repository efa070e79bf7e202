export interface Message {
  readonly text: string;
  readonly isProblem?: boolean;
}

interface Props {
  messages: readonly Message[];
  onClose: () => void;
}

/** The regions are always there, so that what comes into them is announced. */
export function Messages({ messages, onClose }: Props) {
  const lines = (areProblems: boolean) =>
    messages.map(
      ({ text, isProblem = false }, at) => isProblem === areProblems && <p key={at}>{text}</p>,
    );
  return (
    <div className="messages">
      <div role="status">{lines(false)}</div>
      <div role="alert">{lines(true)}</div>
      {messages.length > 0 && (
        <button className="quiet" onClick={onClose}>
          Dismiss
        </button>
      )}
    </div>
  );
}
