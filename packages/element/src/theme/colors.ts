/**
 * Every colour, with its value in the light theme. A page sets `NAME` as `--snake-NAME`. A value
 * may refer to another colour as `var(--_NAME)`, and then follows what the page makes of that one.
 */
export const lightColors = {
  surface: '#2f5d27',
  text: '#fff',
  accent: '#ffd84d',
  'on-accent': '#1c2414',
  focus: '#1d4ed8',
  frame: '#4a8035',
  banner: 'var(--_surface)',
  'on-banner': 'var(--_text)',
  board: '#bfe472',
  checker: '#1401',
  shadow: '#1404',
  wall: '#3f7530',
  portal: '#0e7490',
  body: '#2f62e0',
  'body-2': '#c2410c',
  'body-3': '#8b35d6',
  'body-4': '#334155',
  head: 'var(--_body)',
  bend: 'var(--_body)',
  growth: 'var(--_body)',
  eye: '#fff',
  pupil: '#14203d',
  food: '#d92616',
  berry: '#7e32b8',
  leaf: '#1f7a2e',
  bonus: '#a85a00',
  shine: '#ffd84d',
  poison: '#372b45',
};

/** The name of a colour. */
export type ColorName = keyof typeof lightColors;

/** A CSS colour for each name. */
export type Colors = Record<ColorName, string>;

/** The background of each colour of text. */
export const groundOf = { text: 'surface', 'on-accent': 'accent', 'on-banner': 'banner' };

/** The name of each player's colour. */
export const bodyColor = (player: number) => (player ? `body-${player + 1}` : 'body') as ColorName;

/** No chequer and no shadows. */
export const flat = { checker: '#0000', shadow: '#0000' };

/** Gives every snake, food, wall and portal one colour, so that only their shapes differ. */
export function monochrome(ink: string, board: string): Colors {
  const colors = { ...lightColors };
  for (const name in colors) colors[name as ColorName] = ink;
  for (const name of ['surface', 'on-accent', 'banner', 'board', 'eye', 'shine'] as const)
    colors[name] = board;
  const { head, bend, growth } = lightColors;
  return { ...colors, ...flat, head, bend, growth };
}
