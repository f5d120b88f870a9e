import { useEffect } from "preact/hooks";

/** Safari grants the lock only to a tap or a key, and every browser takes it from a hidden tab. */
const CHANCES = ["visibilitychange", "pointerup", "keydown"];

/** Keeps the screen on while `wanted`, where the browser allows it. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    const lifetime = new AbortController();
    let lock: WakeLockSentinel | undefined;
    let asking = false;
    const take = async (): Promise<void> => {
      if (asking || document.hidden || (lock && !lock.released)) return;
      asking = true;
      lock = await navigator.wakeLock.request("screen").catch(() => undefined);
      asking = false;
      if (lifetime.signal.aborted) lock?.release();
    };
    take();
    const listening = { signal: lifetime.signal, capture: true };
    for (const chance of CHANCES) document.addEventListener(chance, take, listening);
    return () => {
      lifetime.abort();
      lock?.release();
    };
  }, [wanted]);
}
