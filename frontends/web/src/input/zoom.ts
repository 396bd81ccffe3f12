// Zooming into the stage, and moving about in it.
import { clamp, type Point } from "../core/view";

const MOST_ZOOM = 3;

export class Zoom {
  scale = 1;
  private shift: Point = { x: 0, y: 0 };

  /** Scales by `factor`, and carries what was under `from` on the screen to `to`. */
  move(scene: Element, from: Point, to: Point, factor: number): void {
    const square = scene.querySelector<HTMLElement>(".square");
    if (!square) {
      return;
    }
    const { left, top, width, height } = scene.getBoundingClientRect();
    const scale = clamp(this.scale * factor, 1, MOST_ZOOM);
    const reach = (square.offsetWidth * (scale - 1)) / 2;
    const along = (axis: keyof Point, centre: number): number => {
      const held = (from[axis] - centre - this.shift[axis]) / this.scale;
      return clamp(to[axis] - centre - held * scale, -reach, reach);
    };
    this.shift = { x: along("x", left + width / 2), y: along("y", top + height / 2) };
    this.scale = scale;
    square.style.transform =
      scale > 1 ? `translate(${this.shift.x}px, ${this.shift.y}px) scale(${scale})` : "";
  }
}
