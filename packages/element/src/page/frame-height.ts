import type { Connection } from './connection.js';

/** How long a frame has to answer, after it has loaded and after its height has changed. */
const LOADED_WAIT_MS = 250;
const RESIZED_WAIT_MS = 1500;

/**
 * In an iframe, asks for the height that the game's width needs: once as the page loads, and once
 * more when the frame's height first changes. A frame that takes its content's height gives it. In
 * any other the request is withdrawn, and the game fits the frame as it would a window.
 */
export function askFrameForHeight({ host, view, find, listen, onClose }: Connection): void {
  if (view.parent === view) return;
  let height = view.innerHeight;
  let hasChanged = false;
  let timer = 0;
  const sizer = find('.sizer');
  const ask = (isAsking: boolean) => {
    sizer.classList.toggle('asks-height', isAsking);
    // Scripts that size frames measure again when the markup changes, and do not look into shadow roots.
    if (hasChanged) host.toggleAttribute('data-asks-height', isAsking);
  };
  const awaitAnswer = (ms: number) => {
    view.clearTimeout(timer);
    timer = view.setTimeout(() => ask(hasChanged && host.offsetHeight < height + 2), ms);
  };
  const onLoad = () => hasChanged || awaitAnswer(LOADED_WAIT_MS);

  sizer.style.setProperty('--_screen', `${view.screen.availHeight}px`);
  ask(true);
  if (view.document.readyState === 'complete') onLoad();
  listen(view, 'load', onLoad);
  listen(view, 'resize', () => {
    if (height === view.innerHeight) return;
    const isFirstChange = !hasChanged;
    [height, hasChanged] = [view.innerHeight, true];
    if (isFirstChange) ask(true);
    awaitAnswer(RESIZED_WAIT_MS);
  });
  onClose(() => {
    view.clearTimeout(timer);
    ask(false);
  });
}
