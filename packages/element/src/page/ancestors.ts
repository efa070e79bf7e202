/** An element and all that it is drawn inside, through slots and shadow roots. */
export function withAncestors(element: Element): Element[] {
  const parent =
    element.assignedSlot ??
    element.parentElement ??
    (element.parentNode as Partial<ShadowRoot> | null)?.host;
  return parent ? [element, ...withAncestors(parent)] : [element];
}

/** Calls back when an attribute of one of these elements changes, until `signal` aborts. */
export function watchAttributes(
  elements: Element[],
  attributeFilter: string[] | undefined,
  onChange: () => void,
  signal: AbortSignal,
): void {
  const observer = new MutationObserver(onChange);
  for (const element of elements) observer.observe(element, { attributes: true, attributeFilter });
  signal.addEventListener('abort', () => observer.disconnect());
}
