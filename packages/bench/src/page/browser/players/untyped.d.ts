// As much of the peers, and of their versions of React, as the players use.

declare module 'react-16' {
  export function createElement(component: unknown, props: object): object;
}
declare module 'react-17' {
  export { createElement } from 'react-16';
}
declare module 'react-18' {
  export { createElement } from 'react-16';
}
declare module 'react-dom-16' {
  export function render(element: object, container: Element): void;
}
declare module 'react-dom-17' {
  export { render } from 'react-dom-16';
}
declare module 'react-dom-18/client' {
  export function createRoot(container: Element): { render(element: object): void };
}
declare module 'react-snake-lib' {
  export const Snake: unknown;
}
declare module 'snake-game-react' {
  const exported: { default: unknown };
  export default exported;
}
