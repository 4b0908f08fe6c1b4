// Keeps one canvas showing its figure: sharp at any size, drawn at most once a frame, gliding between figures.
import { yieldToEventLoop } from "../../base/activity";
import { magnification, reducedMotion } from "../../state/page";
import { CanvasFigure, type FigureData, type View, exportSize, figureSvg } from "../../wasm/lsek";
import type { Surface } from "./gestures";

const GLIDE_MILLISECONDS = 280;
/** The device pixels to a figure's pixel in an exported image: some 400 dots an inch. */
const EXPORT_RATIO = 4;
/** Safari on iOS leaves a canvas blank if it is larger than this square. */
const MAX_CANVAS_SIDE = 4096;

export class Painter {
  private plot: Surface["plot"] | undefined;
  private figure: FigureData | undefined;
  private view: View = {};
  private glideBegan = -Infinity;
  private frame = 0;
  private drawnSize = "";
  // It also fires once at the start, just after the first frame has been drawn.
  private readonly resizes = new ResizeObserver(() => this.size() !== this.drawnSize && this.redraw());
  private readonly redrawSoon = (): void => void (this.frame ||= requestAnimationFrame(() => this.redraw()));

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.resizes.observe(canvas);
    document.fonts.addEventListener("loadingdone", this.redrawSoon);
    addEventListener("resize", this.redrawSoon);
  }

  get surface(): Surface | undefined {
    const [width, height] = [this.canvas.clientWidth, this.canvas.clientHeight];
    const scale = magnification.peek();
    return this.plot && width > 0 && height > 0
      ? { plot: this.plot, width: width / scale, height: height / scale }
      : undefined;
  }

  show(figure: FigureData, view: View): void {
    if (figure !== this.figure) {
      // A node that was dragged is already where the new figure has it.
      const glides = this.plot?.replace(figure) && !reducedMotion.value && !this.view.dragged;
      // Starts one frame in. Otherwise a slider that restarts the glide every frame would freeze the points.
      this.glideBegan = glides ? performance.now() - 16 : -Infinity;
      this.plot ??= new CanvasFigure(this.canvas, figure);
      this.figure = figure;
    }
    this.view = view;
    this.redrawSoon();
  }

  /** Does any pending redraw and returns the surface, so that picking never uses an outdated drawing. */
  current(): Surface | undefined {
    if (this.frame) this.redraw();
    return this.surface;
  }

  svg(): string {
    return this.figure ? figureSvg(this.figure, this.exportView()) : "";
  }

  async png(): Promise<Blob> {
    const canvas = document.createElement("canvas");
    const plot = this.figure && new CanvasFigure(canvas, this.figure);
    const view = this.exportView();
    plot?.draw(view, Math.min(EXPORT_RATIO, MAX_CANVAS_SIDE / Math.max(view.width, view.height)), 1);
    plot?.free();
    // The browser paints the marks only when the image is asked for, which gets a task of its own.
    await yieldToEventLoop();
    const image = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!image) throw new Error("The browser could not make an image this large.");
    return image;
  }

  close(): void {
    cancelAnimationFrame(this.frame);
    this.resizes.disconnect();
    document.fonts.removeEventListener("loadingdone", this.redrawSoon);
    removeEventListener("resize", this.redrawSoon);
    this.plot?.free();
    this.plot = undefined;
  }

  private size(): string {
    return `${this.canvas.clientWidth} ${this.canvas.clientHeight}`;
  }

  private exportView(): View & { width: number; height: number } {
    const [width = 1, height = 1] = this.figure ? exportSize(this.figure) : [];
    return { ...this.view, width, height, hovered: [] };
  }

  private redraw(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.drawnSize = this.size();
    if (!this.surface) return;
    const { plot, width, height } = this.surface;
    const elapsed = Math.min(1, (performance.now() - this.glideBegan) / GLIDE_MILLISECONDS);
    plot.draw(
      { ...this.view, width, height },
      devicePixelRatio * magnification.peek(),
      1 - (1 - elapsed) ** 3,
    );
    if (elapsed < 1) this.redrawSoon();
  }
}
