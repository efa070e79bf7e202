// happy-dom lays nothing out, so its IntersectionObserver never reports. Here all is in full view.
const box = { width: 400, height: 400 };
const inFullView = { boundingClientRect: box, intersectionRect: box, intersectionRatio: 1 };

if (typeof window !== 'undefined') {
  window.IntersectionObserver = class {
    constructor(readonly report: (entries: unknown[]) => void) {}
    observe() {
      this.report([inFullView]);
    }
    disconnect() {}
  } as any;
}
