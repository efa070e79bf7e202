import { html, type TemplateResult } from 'lit';

const NOTICE_MS = 2500;

async function copyLink(event: Event): Promise<void> {
  const notice = (event.target as Element).nextElementSibling as Element;
  try {
    await navigator.clipboard.writeText(location.href);
    notice.textContent = 'Link copied';
    setTimeout(() => (notice.textContent = ''), NOTICE_MS);
  } catch {
    // A page has no clipboard over plain HTTP, as on a home network.
    prompt('Send this link to your friends:', location.href);
  }
}

export const invite = (): TemplateResult =>
  html`<span class="invite">
    <button class="primary" @click=${copyLink}>Copy link</button>
    <span role="status"></span>
  </span>`;
