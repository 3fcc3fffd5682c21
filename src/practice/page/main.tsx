import { render } from "preact";
import { App } from "./app.tsx";
import { catchLostFocus } from "./focus.ts";

/** The second click of a double click would repeat the first, or land on whatever has taken its button's place. */
function ignoreSecondClick(event: MouseEvent) {
  if (event.detail < 2 || !(event.target as Element).closest("button, a")) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("click", ignoreSecondClick, { capture: true });
catchLostFocus();
render(<App />, document.body);
