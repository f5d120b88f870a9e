import type { LabPicture, Point } from "../generated/protocol";

const RADIUS = 11;
const RING_RADIUS = 14;

export function paintField(canvas: HTMLCanvasElement, field: Point, picture: LabPicture): void {
  const context = canvas.getContext("2d");
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  if (!context || width === 0) return;
  const scale = width / field.x;
  if (canvas.width !== width) {
    canvas.width = width;
    canvas.height = Math.round(field.y * scale);
  }
  context.setTransform(scale, 0, 0, scale, 0, 0);
  context.clearRect(0, 0, field.x, field.y);
  context.lineWidth = 2.5;
  const trace = ({ x, y }: Point, radius: number, player: number): void => {
    // Mid-tones, which show on the light card and on the dark one.
    const colour = `hsl(${(player * 360) / picture.truth.length} 70% 58%)`;
    context.fillStyle = colour;
    context.strokeStyle = colour;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
  };
  context.globalAlpha = 0.65;
  picture.truth.forEach((point, player) => {
    trace(point, RING_RADIUS, player);
    context.stroke();
  });
  context.globalAlpha = 1;
  picture.drawn.forEach((point, player) => {
    trace(point, RADIUS, player);
    context.fill();
  });
}
