// All of the art, as paths round the centre of a tile. The canvas and the SVGs both draw these.

export const TILE = 64;
export const INK = "#22304a";

/** A path with its fill, then the colour and width of its outline. */
export type Layer = [path: string, fill: string | null, stroke?: string, width?: number];
export type Shape = Layer[];

function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
}

function box(x: number, y: number, width: number, height: number, r: number): string {
  const turn = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  const [w, h] = [width - 2 * r, height - 2 * r];
  return `M${x + r} ${y}h${w}${turn(r, r)}v${h}${turn(-r, r)}h${-w}${turn(-r, -r)}v${-h}${turn(r, -r)}z`;
}

function block(side: string, top: string): Shape {
  return [
    [box(-31.5, -31.5, 63, 63, 7), side],
    [box(-30, -31, 60, 50, 7), top],
  ];
}

export const GRASS = ["#8fd177", "#84c76d"] as const;

export const PILLAR: Shape = [
  ...block("#56658a", "#8796b8"),
  [box(-21, -23, 42, 34, 5), "#9aa8c7"],
  ["M-23-27h26", null, "#ffffff50", 2.5],
];

export const BORDER: Shape = [
  ["M-33-33h66v66h-66z", "#2f3a58"],
  [box(-30, -30, 60, 28, 5) + box(-30, 2, 28, 28, 5) + box(2, 2, 28, 28, 5), "#414e73"],
];

export const CRATE: Shape = [
  [box(-29, -28, 58, 59, 5), "#8f5a2b"],
  [box(-28, -29, 56, 50, 5), "#e8b06a"],
  [box(-20, -21, 40, 34, 2), "#c88a47", "#a56c34", 2],
  ["M-18-19 18 11M18-19-18 11", null, "#e8b06a", 6],
];

export const WALL: Shape = [
  ...block("#6e2437", "#c4455a"),
  ["M-22 0 0-22M-16 12 17-22M2 12 22-8", null, "#ffd166", 6],
];

export const BOMB: Shape = [
  ["M5-19q4-10 13-7", null, "#f3e2c0", 3.5],
  [box(-3, -23, 14, 10, 3), "#6b7899", INK, 2],
  [oval(0, 4, 22), "#283149", "#141a2b", 2],
  ["M-14 0q2-8 10-10", null, "#ffffffa0", 4],
];

export const HOT_BOMB: Shape = [
  ...BOMB,
  [oval(0, 4, 21), "#ff4a3dc0"],
  ["M0-8V6M0 15v.1", null, "#fff", 6],
];

export const SPARK: Shape = [
  ["M0-10 3-3 10 0 3 3 0 10-3 3-10 0-3-3z", "#ffc83d", "#ff7a2e", 1.5],
  [oval(0, 0, 2.5), "#fff"],
];

export const POWER_UPS = {
  bombs: [
    [oval(0, 0, 25), "#3aa0f0", "#fff", 3.5],
    [oval(-1, 4, 13), INK],
    ["M4-7 8-14l6-1M-8 2q1-4 5-5", null, "#fff", 3],
  ],
  flame: [
    [box(-23, -23, 46, 46, 7), "#e8453c", "#fff", 3.5],
    ["M1-18C3-8 13-5 13 5a13 12 0 0 1-26 0q0-6 4-11 1 4 4 5-1-10 6-17z", "#ffd23f"],
    ["M0 1q6 6 6 10a6 5 0 0 1-12 0q0-4 6-10z", "#fff"],
  ],
  speed: [
    ["M0-29 29 0 0 29-29 0z", "#7a4fe8", "#fff", 3.5],
    ["M5-18-11 3h9l-3 15L11-4H2z", "#fff27a"],
  ],
} satisfies Record<string, Shape>;

/** `joins` says whether it runs on to the left, right, top and bottom. */
export function flame(joins: boolean[]): Shape {
  const bands = [
    ["#ff6a2b", 27],
    ["#ffc83d", 19],
    ["#fffbe0", 9],
  ] as const;
  return bands.flatMap(([colour, r]): Shape => {
    const arms = [
      `M-33 ${-r}H0V${r}H-33z`,
      `M0 ${-r}H33V${r}H0z`,
      `M${-r} -33H${r}V0H${-r}z`,
      `M${-r} 0H${r}V33H${-r}z`,
    ].filter((_, side) => joins[side]);
    const crossing = (joins[0] || joins[1]) && (joins[2] || joins[3]);
    return [oval(0, 0, crossing ? r + 6 : r), ...arms].map((path) => [path, colour]);
  });
}

/** They match `--seat-0` to `--seat-7`. */
const COLOURS = [
  "#ff6b5e",
  "#8b6cf6",
  "#1fb58f",
  "#f5a623",
  "#3aa0f0",
  "#ee6fc0",
  "#8fb832",
  "#a9795a",
];

export const HATS: Shape[] = [
  [
    ["M0-26v-8", null, INK, 3],
    [oval(0, -37, 5), "#fff", INK, 2],
  ],
  [["M-14-22-17-41-7-33 0-44 7-33 17-41 14-22z", "#ffd23f", INK, 2]],
  [["M-19-15q-13-9-7-24 4 11 15 14zM19-15q13-9 7-24-4 11-15 14z", "#fff6e0", INK, 2]],
  [
    [box(-12, -44, 24, 21, 3) + box(-21, -27, 42, 6, 3), INK],
    ["M-10-30h20", null, "#fff", 3],
  ],
  [
    [oval(-9, -34, 6, 12) + oval(9, -34, 6, 12), "#fff", INK, 2],
    ["M-9-39v9M9-39v9", null, "#ff9db8", 4],
  ],
  [["M0-26q-20 2-20-15 18-2 20 15 2-17 20-15 0 17-20 15z", "#2f8f46", INK, 2]],
  [
    ["M-13-23 0-45 13-23z", "#54e3f0", INK, 2],
    ["M-5-31h10", null, "#fff", 3],
  ],
  [
    ["M0-28-19-39v20zM0-28 19-39v20z", "#e02445", INK, 2],
    [oval(0, -28, 4.5), "#fff", INK, 2],
  ],
];

export type Pose = "down" | "up" | "right";

/** Eight colours under eight hats make 64 looks. The first eight differ in hat as well as colour. */
export function lookOf(seat: number): { colour: string; hat: number } {
  const hat = (seat + Math.floor(seat / COLOURS.length)) % HATS.length;
  return { colour: COLOURS[seat % COLOURS.length] ?? INK, hat };
}

export function walker(seat: number, pose: Pose): Shape {
  const { colour, hat } = lookOf(seat);
  return [...body(colour, pose), ...(HATS[hat] ?? [])];
}

export function body(colour: string, pose: Pose): Shape {
  const x = pose === "right" ? 6 : 0;
  const face: Shape = [
    [box(x - 14, -15, 28, 20, 9), "#fff3df", INK, 2],
    [`M${x * 1.4 - 5} -8v5M${x * 1.4 + 5} -8v5`, null, INK, 4],
  ];
  const back: Shape = [[box(-10, -3, 20, 16, 5), "#22304a50"]];
  return [
    [oval(0, -3, 22, 24), colour, INK, 2.5],
    ["M-15 11q15 12 30 0", null, "#22304a30", 4],
    ["M-14-17q4-5 10-6", null, "#ffffff80", 3],
    ...(pose === "up" ? back : face),
  ];
}

export const FOOT: Shape = [[oval(0, 0, 8, 5.5), "#fff", INK, 2]];
export const SHADOW: Shape = [[oval(0, 0, 23, 8), "#1c402040"]];
export const HALO: Shape = [[oval(0, 0, 28, 12), "#ffffff60", "#fff", 3.5]];
export const POINTER: Shape = [["M-11-7h22L0 8z", "#fff", INK, 3]];
export const SMOKE: Shape = [
  [oval(0, 0, 13), "#ffffff"],
  ["M-7 6q7 5 14 0", null, "#22304a20", 3],
];
