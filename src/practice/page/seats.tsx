import { useLayoutEffect } from "preact/hooks";
import { Avatar } from "./avatar.tsx";
import { useSession } from "./session.ts";

export function Seats() {
  const { view, go } = useSession();

  useLayoutEffect(() => {
    function switchByNumber(event: KeyboardEvent) {
      const seat = view.seats.find((_, place) => event.code === `Digit${place + 1}`);
      if (!seat || !event.altKey || !event.shiftKey || document.querySelector("dialog")) return;
      event.preventDefault();
      go({ seat: seat.id });
    }
    addEventListener("keydown", switchByNumber);
    return () => removeEventListener("keydown", switchByNumber);
  });

  return (
    <aside class="seats" aria-label="Seats">
      <h3>Play as</h3>
      {view.seats.map(({ id, name, awaited, moderator }, place) => (
        <button
          key={id}
          type="button"
          class="seat"
          aria-pressed={id === view.seat}
          aria-keyshortcuts={`Alt+Shift+${place + 1}`}
          data-awaited={awaited}
          onClick={() => go({ seat: id })}
        >
          <Avatar userId={id} />
          <span class="name">{name}</span>
          {awaited ? <small class="awaited">awaited</small> : moderator && <small>moderator</small>}
        </button>
      ))}
      <p class="hint">Each seat sees only its own secrets. Alt+Shift+1 to {view.seats.length} switches.</p>
    </aside>
  );
}
