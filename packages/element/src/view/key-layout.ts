import { Controller, type View } from '../controllers/controller.js';

/** What is printed on each key, by its `KeyboardEvent.code`. */
export type KeyLayout = Pick<ReadonlyMap<string, string>, 'get'>;

interface WithKeyboard {
  readonly keyboard?: { getLayoutMap(): Promise<KeyLayout> };
}

/** Learns the keyboard's layout. Only Chromium tells it, and not in a frame from another origin. */
export class KeyLayoutController extends Controller {
  layout?: KeyLayout;

  protected connect(view: View): void {
    (view.navigator as WithKeyboard).keyboard?.getLayoutMap().then(
      (layout) => {
        this.layout = layout;
        this.host.requestUpdate();
      },
      () => undefined,
    );
  }
}
