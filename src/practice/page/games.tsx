import { useState } from "preact/hooks";
import type { Game } from "../protocol.ts";
import { useSession } from "./session.ts";

const GAMES: { game: Game; name: string; pitch: string }[] = [
  { game: "wrongturn", name: "Wrongturn", pitch: "A hero goes shopping in a village that has nothing a hero needs." },
  { game: "wildpath", name: "Wildpath", pitch: "An adventure in any setting, with a Director and four secret dice." },
  { game: "asylum", name: "Asylum", pitch: "Convicts, an island, four pieces of an amulet, and one boat." },
];

export function GameButtons({ pitched = false }: { pitched?: boolean }) {
  const { act } = useSession();
  const [seating, setSeating] = useState(false);

  async function seat(game: Game) {
    if (seating) return;
    setSeating(true);
    await act({ kind: "seatTable", game });
    setSeating(false);
  }

  return (
    <div class={pitched ? "game-cards" : undefined} aria-busy={seating}>
      {GAMES.map(({ game, name, pitch }) => (
        <button
          key={game}
          type="button"
          class={pitched ? "game-card" : "game-link"}
          data-game={game}
          onClick={() => seat(game)}
        >
          {name}
          {pitched && <small>{pitch}</small>}
        </button>
      ))}
    </div>
  );
}
