import { useLayoutEffect, useRef, useState } from "preact/hooks";

const NEAR_FOOT_PX = 8;

/**
 * Keeps a scroller at its foot as its content grows, until the reader scrolls up. They then keep their place until they
 * scroll down again, or `toFoot` is called.
 */
export function useFollowing(atFirst: boolean) {
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(atFirst);
  const lastTop = useRef(0);
  const [away, setAway] = useState(false);

  function update() {
    const box = scroller.current;
    if (!box) return;
    // An open menu would be carried off from under the pointer.
    if (following.current && !box.querySelector("[aria-expanded=true]")) box.scrollTop = box.scrollHeight;
    lastTop.current = box.scrollTop;
    setAway(!following.current);
  }

  function onScroll({ currentTarget: box }: { currentTarget: HTMLElement }) {
    if (box.scrollHeight - box.clientHeight - box.scrollTop < NEAR_FOOT_PX) following.current = true;
    else if (box.scrollTop < lastTop.current) following.current = false;
    lastTop.current = box.scrollTop;
    setAway(!following.current);
  }

  function toFoot() {
    following.current = true;
    update();
  }

  useLayoutEffect(update);
  // Sizes also change with no new view: a picture loads, or the message box grows.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(update);
    for (const box of scroller.current ? [scroller.current, ...scroller.current.children] : []) observer.observe(box);
    return () => observer.disconnect();
  }, []);

  return { scroller, onScroll, away, toFoot };
}
