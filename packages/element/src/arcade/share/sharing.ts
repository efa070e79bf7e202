/** How a message went out. If the page may use neither way, the player copies the link `byHand`. */
export type Sent = 'bySheet' | 'copied' | 'byHand';

export async function copy(navigator: Navigator, text: string): Promise<Sent> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'byHand';
  }
}

/** Hands a message to the platform's share sheet, or else to the clipboard. */
export async function send(navigator: Navigator, text: string): Promise<Sent> {
  try {
    // The link is in the text, since some of a sheet's targets drop a separate `url`.
    await navigator.share({ text });
    return 'bySheet';
  } catch (error) {
    // The sheet has closed, or another is open. Any other error means that there is none here.
    const hasSheet = ['AbortError', 'InvalidStateError'].includes((error as Error).name);
    return hasSheet ? 'bySheet' : copy(navigator, text);
  }
}
