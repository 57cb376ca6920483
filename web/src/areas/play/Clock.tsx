import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../lib/words";
import { Icon } from "../../ui/Icon";
import type { Keeper } from "./useHistory";

/** Well under a second, so that no second is seen to be skipped. */
const TICK_MS = 250;

/** 4:07, or 1:04:07. */
export function timeText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const padded = (number: number) => String(number % 60).padStart(2, "0");
  return hours ? `${hours}:${padded(minutes)}:${padded(seconds)}` : `${minutes}:${padded(seconds)}`;
}

/** Runs the clock while the game is in play and the page can be seen. Closing or reloading a page hides it first. */
export function useClock(keeper: Keeper, isInPlay: boolean): void {
  useLayoutEffect(() => {
    const follow = () => keeper.setClockRunning(isInPlay && !document.hidden);
    follow();
    document.addEventListener("visibilitychange", follow);
    return () => {
      document.removeEventListener("visibilitychange", follow);
      keeper.setClockRunning(false);
    };
  }, [keeper, isInPlay]);
}

export function Clock({ keeper, isInPlay }: { keeper: Keeper; isInPlay: boolean }): JSX.Element {
  const [, setShown] = useState("");
  useEffect(() => {
    if (!isInPlay) return undefined;
    const ticks = setInterval(() => setShown(timeText(keeper.elapsed())), TICK_MS);
    return () => clearInterval(ticks);
  }, [keeper, isInPlay]);
  return (
    <span class="play-clock" role="timer" aria-label={t("Time")}>
      <Icon name="clock" />
      {timeText(keeper.elapsed())}
    </span>
  );
}
