export function replayPath(match: string): string {
  return `/replay/${encodeURIComponent(match)}`;
}
