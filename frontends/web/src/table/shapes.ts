// The marks that are drawn afresh each time. The pen measures in pixels on the screen.
import type { Mark } from "../core/frame";
import { inkOf, newCanvas, type Pen, radiansOf } from "./canvas";
import type { Cut } from "./cut";

const TOP = -Math.PI / 2;
const GLOW_SIDE = 128;
const MOST_GLOWS = 64;

/** Stretching one of these is several times quicker than filling with a gradient. */
const glows = new Map<number, HTMLCanvasElement>();

function glowOf(colour: number): HTMLCanvasElement {
  let glow = glows.get(colour);
  if (!glow) {
    const pen = newCanvas(GLOW_SIDE, GLOW_SIDE);
    const middle = GLOW_SIDE / 2;
    const gradient = pen.createRadialGradient(middle, middle, 0, middle, middle, middle);
    gradient.addColorStop(0, inkOf(colour));
    gradient.addColorStop(1, `${inkOf(colour)}00`);
    pen.fillStyle = gradient;
    pen.fillRect(0, 0, GLOW_SIDE, GLOW_SIDE);
    if (glows.size === MOST_GLOWS) {
      glows.clear();
    }
    glows.set(colour, (glow = pen.canvas));
  }
  return glow;
}

function finish(pen: Pen, { colour, stroke }: Mark): void {
  if (stroke > 0) {
    pen.strokeStyle = inkOf(colour);
    pen.lineWidth = stroke;
    pen.stroke();
  } else {
    pen.fillStyle = inkOf(colour);
    pen.fill();
  }
}

function drawBox(pen: Pen, mark: Mark): void {
  const { x, y, width, height, detail: radius } = mark;
  const [left, top, right, bottom] = [x - width / 2, y - height / 2, x + width / 2, y + height / 2];
  if (radius <= 0 && mark.stroke === 0) {
    pen.fillStyle = inkOf(mark.colour);
    pen.fillRect(left, top, width, height);
    return;
  }
  const corner = Math.max(radius, 0);
  pen.beginPath();
  pen.moveTo(x, top);
  pen.arcTo(right, top, right, y, corner);
  pen.arcTo(right, bottom, x, bottom, corner);
  pen.arcTo(left, bottom, left, y, corner);
  pen.arcTo(left, top, x, top, corner);
  pen.closePath();
  finish(pen, mark);
}

function drawDisc(pen: Pen, mark: Mark): void {
  const sweep = mark.stroke > 0 && mark.angle !== 0 ? mark.angle : 360;
  pen.beginPath();
  pen.arc(mark.x, mark.y, Math.max(mark.width / 2, 0), TOP, TOP + radiansOf(sweep));
  finish(pen, mark);
}

function drawGlow(pen: Pen, { x, y, width, colour }: Mark): void {
  pen.drawImage(glowOf(colour), x - width / 2, y - width / 2, width, width);
}

function drawLine(pen: Pen, mark: Mark): void {
  const { x, y, width, height, angle: bend, detail: dash } = mark;
  const control = { x: x + width / 2 + height * bend, y: y + height / 2 - width * bend };
  pen.beginPath();
  pen.moveTo(x, y);
  pen.quadraticCurveTo(control.x, control.y, x + width, y + height);
  pen.setLineDash(dash > 0 ? [dash, dash] : []);
  pen.lineDashOffset = mark.scale;
  finish(pen, mark);
  pen.setLineDash([]);
}

function drawStar(pen: Pen, mark: Mark): void {
  pen.beginPath();
  for (let corner = 0; corner < 2 * mark.number; corner++) {
    const reach = (corner % 2 === 0 ? mark.width : mark.height) / 2;
    const angle = TOP + radiansOf(mark.angle) + (corner * Math.PI) / mark.number;
    pen.lineTo(mark.x + reach * Math.cos(angle), mark.y + reach * Math.sin(angle));
  }
  pen.closePath();
  finish(pen, mark);
}

function drawText(pen: Pen, { x, y, width, height, colour, text }: Mark, family: string): void {
  // Each new size is a new font to the browser, so there are only whole ones.
  const setSize = (size: number): void => void (pen.font = `700 ${Math.floor(size)}px ${family}`);
  setSize(height);
  const size = height * Math.min(width / pen.measureText(text).width, 1);
  setSize(size);
  pen.textAlign = "center";
  pen.fillStyle = inkOf(colour);
  pen.fillText(text, x, y + 0.3 * size);
}

function drawOutline(pen: Pen, mark: Mark, cut: Cut): void {
  const { path } = cut.shape(mark.number);
  pen.save();
  pen.translate(mark.x, mark.y);
  pen.rotate(radiansOf(mark.angle));
  pen.scale(mark.scale, mark.scale);
  pen.fillStyle = pen.strokeStyle = inkOf(mark.colour);
  if (mark.stroke > 0) {
    pen.lineWidth = mark.stroke / mark.scale;
    pen.stroke(path);
  } else {
    pen.fill(path);
  }
  pen.restore();
}

function drawPicture(pen: Pen, { x, y, width, height, scale }: Mark, cut: Cut): void {
  if (width > 0 && height > 0) {
    pen.save();
    pen.beginPath();
    pen.rect(x - width / 2, y - height / 2, width, height);
    pen.clip();
    const box = { width: width * scale, height: height * scale };
    cut.picture.cover(pen, x, y, box, pen.getTransform().a);
    pen.restore();
  }
}

const PLAIN_SHAPES: Partial<Record<string, (pen: Pen, mark: Mark) => void>> = {
  box: drawBox,
  disc: drawDisc,
  glow: drawGlow,
  line: drawLine,
  star: drawStar,
};

/** Without a cut, as while its picture is on the way, all but the jigsaw itself is drawn. */
export function drawShape(pen: Pen, mark: Mark, cut: Cut | undefined, family: string): void {
  const { shape } = mark;
  if (shape === "text") {
    drawText(pen, mark, family);
  } else if (shape === "outline" && cut) {
    drawOutline(pen, mark, cut);
  } else if (shape === "picture" && cut) {
    drawPicture(pen, mark, cut);
  } else if (shape) {
    PLAIN_SHAPES[shape]?.(pen, mark);
  }
}
