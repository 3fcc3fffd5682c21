import { useSession } from "./session.ts";

export function Avatar({ userId }: { userId: string }) {
  const { seats } = useSession().view;
  const place = seats.findIndex(({ id }) => id === userId);
  if (place < 0) return <img class="avatar" src="/icon.svg" alt="" />;
  return <span class="avatar" data-seat={place} data-initial={seats[place]?.name[0]} aria-hidden="true" />;
}
