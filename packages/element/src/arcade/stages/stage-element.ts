import type { LitElement } from 'lit';
import { parsers } from '../../settings/decorators.js';
import { SnakeProperties } from '../../settings/properties.js';
import type { Stage } from '../../settings/stage.js';

/** `<snake-stage>`. It shows nothing, and only holds a stage's properties for the tag around it. */
export class SnakeStage extends SnakeProperties {
  static override properties = { name: {}, par: {} };

  #stage?: Stage;

  /** The stage, as the `stages` property takes it. It is the same object until a property changes. */
  toJSON(): Stage {
    const names = ['name', 'par', ...parsers.keys()];
    return (this.#stage ??= Object.fromEntries(
      names.map((name) => [name, Reflect.get(this, name)]),
    ));
  }

  override requestUpdate(...all: Parameters<LitElement['requestUpdate']>): void {
    super.requestUpdate(...all);
    if (!all[0]) return;
    this.#stage = undefined;
    (this.parentElement as Partial<LitElement> | null)?.requestUpdate?.();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override shouldUpdate(): boolean {
    return false;
  }
}

/** The stages that an element holds as children. Another script's copy of the class may have made them. */
export function stagesIn(element: Element): Stage[] {
  const stages: Stage[] = [];
  // Each read of `game` comes here, and `children` is several times slower to go through.
  for (let child = element.firstElementChild; child; child = child.nextElementSibling) {
    const stage = child.localName === 'snake-stage' && (child as Partial<SnakeStage>).toJSON?.();
    if (stage) stages.push(stage);
  }
  return stages;
}
