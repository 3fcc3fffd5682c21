import { useState } from "preact/hooks";
import { useSession } from "./session.ts";

export function GameButtons({
  pitched = false,
  withComputers = false,
}: {
  pitched?: boolean;
  withComputers?: boolean;
}) {
  const { act, view } = useSession();
  const [seating, setSeating] = useState(false);

  async function seat(game: string) {
    if (seating) return;
    setSeating(true);
    await act({ kind: "seatTable", game, withComputers });
    setSeating(false);
  }

  return (
    <div class={pitched ? "game-cards" : undefined} aria-busy={seating}>
      {view.games
        .filter(({ hasComputers }) => hasComputers || !withComputers)
        .map(({ key, title, summary }) => (
          <button
            key={key}
            type="button"
            aria-label={withComputers ? `${title}, with computer players` : undefined}
            class={pitched ? "game-card" : "game-link"}
            onClick={() => seat(key)}
          >
            {title}
            {pitched && <small>{summary}</small>}
          </button>
        ))}
    </div>
  );
}
