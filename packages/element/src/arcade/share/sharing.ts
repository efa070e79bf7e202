/** How a result went out. If the page may use neither way, the player copies it `byHand`. */
export type Sent = 'shared' | 'copied' | 'byHand';

/** Hands a result to the platform's share sheet, or else to the clipboard. */
export async function send(navigator: Navigator, text: string, url: string): Promise<Sent> {
  try {
    await navigator.share({ text, url });
    return 'shared';
  } catch (error) {
    // The player has closed the sheet. Any other error means that there is none here.
    if ((error as Error).name === 'AbortError') return 'shared';
  }
  try {
    await navigator.clipboard.writeText(`${text}\n${url}`);
    return 'copied';
  } catch {
    return 'byHand';
  }
}
