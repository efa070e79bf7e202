import {
  adoptStyles as adoptAtHome,
  supportsAdoptingStyleSheets,
  type CSSResult,
  type CSSResultOrNative,
} from 'lit';

/**
 * Styles a shadow root, even one that has moved to another document. A constructed sheet belongs to the
 * document that made it, and the browser drops the others'.
 */
export function adoptStyles(root: ShadowRoot, styles: CSSResultOrNative[]): void {
  if (root.ownerDocument === document || !supportsAdoptingStyleSheets) {
    adoptAtHome(root, styles);
    return;
  }
  const view = root.ownerDocument.defaultView;
  if (!view) return;
  root.adoptedStyleSheets = styles.map((style) => {
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync((style as CSSResult).cssText);
    return sheet;
  });
}
