// One message of each kind that the bot posts, drawn by the code that draws a game's.
import { MessageFlags } from "discord.js";
import { bookFiles } from "../app/books/book-files.ts";
import { type Images, imagesIn } from "../app/images.ts";
import { DEFAULT_LANGUAGE, wordsIn } from "../app/languages.ts";
import { fileMessage, LARGEST_FILE } from "../discord/interactions/private-replies.ts";
import { type Message, publicMessage } from "../discord/render.ts";
import { tokenFace } from "../engine/faces.ts";
import { controlId, NO_GAME } from "../ui/control-id.ts";
import { md } from "../ui/markup.ts";
import { type Page, pagesOf } from "../ui/paging.ts";
import {
  type Block,
  button,
  buttons,
  control,
  divider,
  menu,
  picture,
  speech,
  text,
  textWithButton,
} from "../ui/screen.ts";

const NOTICE = "A test by byways doctor, which removes it in a moment.";
const t = wordsIn(DEFAULT_LANGUAGE);

const filled = (start: string, length: number) => start.padEnd(length, " test").replace(/ $/, ".");
const many = <T>(count: number, make: (at: number) => T) => Array.from({ length: count }, (_, at) => make(at));
const speaker = (token: number) => ({
  name: `Face ${token + 1}`,
  face: { ...tokenFace(token), picture: { id: token + 1, alt: null } },
});
const faces = (count: number, first: number) => many(count, (at) => speech(t, speaker(first + at), null));
const PICTURE = picture(t, { id: 1, alt: null });

/** In the format of a player's upload. Only this needs sharp, so it is loaded here. */
async function imagesOfSize(pixels: number): Promise<Images> {
  const { default: sharp } = await import("sharp");
  const square = sharp({ create: { width: pixels, height: pixels, channels: 3, background: "#5865f2" } });
  const data = await square.webp({ effort: 0 }).toBuffer();
  return imagesIn({ pictures: { get: () => data } });
}

function drawn([page, ...more]: Page[], images: Images | null): Message {
  if (!page || more.length > 0) throw new Error("The sample does not fit one message");
  const { body, files } = publicMessage(page, { stamp: NO_GAME, colour: 0x5865f2, pingedUsers: [] }, images);
  // With no text to fall back on, so that a refusal of its files is reported.
  return { body, files };
}

export function sampleCall(): Message {
  return drawn(
    [{ story: [], board: [], call: { words: md`${NOTICE}`, button: button("Sample", control("game.me")) } }],
    null,
  );
}

/** 40 components and 4,000 characters, with every kind of control, and each label and id as long as it may be. */
export function sampleBoard(): Message {
  let controls = 0;
  const room = 100 - controlId(NO_GAME, control("doctor", "")).length;
  const does = () => control("doctor", String(++controls).padStart(room, "0"));
  const styles = ["primary", "success", "danger"] as const;
  const aButton = (at: number) => button(filled("Button", 80), does(), styles[at]);
  const placeholder = filled("Menu", 150);
  const choices = many(25, (at) => {
    const label = filled(`Choice ${at + 1}`, 100);
    return { label, value: label, description: label };
  });
  const board: Block[] = [
    text(md`${filled(NOTICE, 3900)}`),
    divider,
    textWithButton(md`${filled("Beside a button", 100)}`, aButton(0)),
    menu(placeholder, does(), choices),
    { kind: "personMenu", placeholder, control: does() },
    { kind: "channelMenu", placeholder, control: does() },
    buttons(...many(23, aButton)),
  ];
  const message = drawn(pagesOf([], board), null);
  message.body.flags |= MessageFlags.SuppressNotifications;
  return message;
}

export function sampleEdit(): Message {
  return drawn(pagesOf([text(md`${NOTICE}`)]), null);
}

/** As many portraits as one message holds, starting with this token. */
export async function sampleFaces(first: number): Promise<Message> {
  return drawn(pagesOf(faces(9, first), [text(md`${NOTICE}`)]), await imagesOfSize(96));
}

export async function samplePicture(): Promise<Message> {
  return drawn(pagesOf([text(md`${NOTICE}`), PICTURE]), await imagesOfSize(800));
}

/** A message for each of its files. */
export async function sampleBook(): Promise<Message[]> {
  const book = {
    fileName: "doctor-1",
    t,
    title: { by: "", text: "A test" },
    opening: [text(md`${NOTICE}`)],
    story: [() => [...faces(1, 0), PICTURE]],
  };
  const messages: Message[] = [];
  for await (const file of bookFiles(book, await imagesOfSize(800), LARGEST_FILE))
    messages.push(fileMessage(NOTICE, file, 0));
  return messages;
}
