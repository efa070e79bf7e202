/** The element itself, paused, as a picture of a preset. */
function still(name: PresetName): SnakeGame {
  const { cols, rows } = presets[name];
  const element = document.createElement('snake-game');
  Object.assign(element, { preset: name, gridSize: `${cols}x${rows}`, hud: 'none', pad: 'off' });
  return element;
}

/** A card for each preset. It fires `pick` with a name. */
class Gallery extends View {
  override render() {
    const cards = (Object.keys(blurbs) as PresetName[]).map(
      (name) => html`
        <li class="card preset ${name}">
          <div class="still" data-preset=${name} inert></div>
          <h3>
            <button
              aria-label="Play ${name}"
              @click=${() => this.dispatchEvent(new CustomEvent('pick', { detail: name }))}
            >
              ${name}
            </button>
          </h3>
          <p class="hint">${blurbs[name]}</p>
        </li>
      `,
    );
    return html`<ul>
      ${cards}
    </ul>`;
  }

  /** A picture takes a bot's whole game to make, so it waits until it is nearly in sight. */
  override firstUpdated(): void {
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting } of entries) {
          if (!isIntersecting) continue;
          observer.unobserve(target);
          const name = target.getAttribute('data-preset') as PresetName;
          target.appendChild(still(name)).restore(midGame(name));
        }
      },
      { rootMargin: '50%' },
    );
    for (const box of this.querySelectorAll('.still')) observer.observe(box);
  }
}

customElements.define('preset-gallery', Gallery);
