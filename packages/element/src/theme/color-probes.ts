import { lightColors, type Colors } from './colors.js';

/**
 * Brings the CSS colours to the canvas. Each has an empty element that wears it, so the browser
 * resolves any syntax, and the element's transition reports a change without polling.
 * Returns a function that reads the colours.
 */
export function probeColors(canvas: HTMLCanvasElement, onChange: () => void): () => Colors {
  const probes = Object.keys(lightColors).map((name) => {
    const probe = document.createElement('i');
    probe.style.cssText = `position:absolute;forced-color-adjust:none;color:var(--_${name});transition:color 1ms step-start`;
    probe.ontransitionend = onChange;
    canvas.after(probe);
    return [name, probe] as const;
  });
  return () =>
    Object.fromEntries(
      probes.map(([name, probe]) => [name, getComputedStyle(probe).color]),
    ) as Colors;
}
