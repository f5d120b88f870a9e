// Shared by the canvas and the still on home.

export const INK = "#22304a";
export const COURT = "#2f9470";
export const GOAL_AREA = "#247a61";
export const LINE = "#f4fff9";
export const SHADOW = "#0b2f2650";
