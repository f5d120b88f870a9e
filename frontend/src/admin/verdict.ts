import type { Estimate } from "./types";

export type Verdict = "too little data" | "no clear difference" | "A is higher" | "B is higher";

/** Cautious on purpose: a difference counts only when the two intervals do not meet. */
export function verdict(a: Estimate, b: Estimate): Verdict {
  if (a.mean === null || a.margin === null || b.mean === null || b.margin === null) {
    return "too little data";
  }
  if (Math.abs(a.mean - b.mean) <= a.margin + b.margin) return "no clear difference";
  return a.mean > b.mean ? "A is higher" : "B is higher";
}
