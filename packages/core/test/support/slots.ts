/** Each place in some JSON, as what holds it and under which key. */
export const slotsIn = (holder: any): [any, string][] =>
  Object(holder) === holder
    ? Object.keys(holder).flatMap(
        (key) => [[holder, key], ...slotsIn(holder[key])] as [any, string][],
      )
    : [];
