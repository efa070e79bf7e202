import { html, type TemplateResult } from 'lit';

const paths = {
  play: 'M7 4l13 8-13 8z',
  pause: 'M6 5h4v14H6zM14 5h4v14h-4z',
  back: 'M18 5v14L8 12zM5 5h2v14H5z',
  forward: 'M6 5v14l10-7zM17 5h2v14h-2z',
  star: 'M12 2l3 6.5 7 .9-5.2 4.9 1.4 7L12 17.8 5.8 21.3l1.4-7L2 9.4l7-.9z',
};

export const icon = (name: keyof typeof paths): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${paths[name]} /></svg>`;
