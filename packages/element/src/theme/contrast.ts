/** What WCAG asks of text. */
const LEAST_CONTRAST = 4.5;

/** WCAG's luminance of colours laid over each other, plus the 0.05 that its ratios add. */
function luminanceOf(layers: string[]): number {
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!context) return NaN;
  for (const color of layers) {
    context.fillStyle = color;
    context.fillRect(0, 0, 1, 1);
  }
  const { data } = context.getImageData(0, 0, 1, 1);
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
    const value = (data[channel] ?? 0) / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0.05);
}

/** Whether a colour stands out more from black than from white. */
export const isLight = (...layers: string[]) => luminanceOf(layers) ** 2 > 0.05 * 1.05;

/** Black or white where `ink` is hard to read on these layers of colour, and otherwise nothing. */
export function legibleOn(layers: string[], ink: string): string {
  const ratio = luminanceOf([...layers, ink]) / luminanceOf(layers);
  if (Math.max(ratio, 1 / ratio) >= LEAST_CONTRAST) return '';
  return isLight(...layers) ? '#000' : '#fff';
}
