import type { ChatLine } from "../generated/protocol";

export const MAX_CHAT_LINES = 200;

/** The log with `line` in its place. The server repeats recent lines at each join. */
export function withLine(log: ChatLine[], line: ChatLine): ChatLine[] {
  if (log.some(({ id }) => id === line.id)) return log;
  return [...log, line].sort((a, b) => a.id - b.id).slice(-MAX_CHAT_LINES);
}
