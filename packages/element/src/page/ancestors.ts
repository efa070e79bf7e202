/** An element and all that it is drawn inside, through slots and shadow roots. */
export function withAncestors(element: Element): Element[] {
  const parent =
    element.assignedSlot ??
    element.parentElement ??
    (element.parentNode as Partial<ShadowRoot> | null)?.host;
  return parent ? [element, ...withAncestors(parent)] : [element];
}
