import { Outbox } from "../../src/app/outbox.ts";
import { modal, privateMessages, publicMessage } from "../../src/discord/render.ts";
import { parseForm } from "../../src/practice/stand-in/shapes/basics.ts";
import { flatten, modal as modalShape } from "../../src/practice/stand-in/shapes/components.ts";
import { checkContents, messageBody } from "../../src/practice/stand-in/shapes/message.ts";

const REMEMBERED_CONTROLS = 60;

/** Draws all that the table sends, holds it to Discord's limits, and remembers the controls for pressing later. */
export class Eyes {
  controls = [];
  #outbox;
  #messages = 0;

  constructor(app) {
    this.#outbox = new Outbox(app);
  }

  #see(body, onPrivateScreen) {
    const { components, flags } = parseForm(messageBody, body);
    checkContents({ content: "", embeds: [], attachments: [], components, flags });
    const controls = flatten(components).filter(({ custom_id }) => custom_id);
    this.controls.push(...controls.map((control) => ({ ...control, onPrivateScreen })));
    this.controls = this.controls.slice(-REMEMBERED_CONTROLS);
  }

  readChannel() {
    for (;;) {
      const post = this.#outbox.next("1");
      if (!post) break;
      for (const page of post.pages) this.#see(publicMessage(page, post), false);
      this.#outbox.sent("1", post, post.edits ?? String(++this.#messages));
    }
    this.#outbox.record();
  }

  /** Gives back the form, if the answer is one. */
  read(answer) {
    if (answer.kind === "form") return parseForm(modalShape, modal(answer.form, answer.submits, answer.stamp));
    if (answer.kind === "file") Array.from(answer.paragraphs);
    const shown = answer.kind === "step" ? [answer.receipt(), answer.afterwards] : [answer.screen && answer];
    for (const one of shown.filter(Boolean)) for (const body of privateMessages(one, "reply")) this.#see(body, true);
    return undefined;
  }
}
