// The closing walls as a path, in tiles.

import type { Size } from "@kickabout/kit/realtime";

/** The middle line of each ring that has closed, or of as much of it as has, to be drawn a tile wide. */
export function wallsPath({ width, height }: Size, walled: number): string {
  const rings = Math.min(Math.ceil(walled), Math.floor((Math.min(width, height) - 1) / 2));
  const paths = Array.from({ length: rings }, (_, outside) => {
    const ring = outside + 1;
    const [across, down] = [width - 1 - 2 * ring, height - 1 - 2 * ring];
    let left = Math.floor(Math.min(1, walled - outside) * 2 * (across + down));
    const along = (side: number): number => {
      const length = Math.min(left, side);
      left -= length;
      return length;
    };
    return `M${ring + 0.5} ${ring + 0.5}h${along(across)}v${along(down)}h${-along(across)}v${-along(down)}`;
  });
  return paths.join("");
}
