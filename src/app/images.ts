import { readFileSync } from "node:fs";
import { type Face, TOKENS } from "../engine/faces.ts";
import type { Store } from "../store/store.ts";

const TOKEN_FOLDER = new URL("../../dist/tokens/", import.meta.url);

export interface Image {
  /** Public, so it says nothing about the picture. */
  name: string;
  data: Buffer;
  contentType: string;
}

/** The bytes behind the faces and pictures of a screen. */
export interface Images {
  face(face: Face): Image;
  /** Nothing once its owner has been erased. */
  picture(id: number): Image | undefined;
}

const tokens: Image[] = [];

function tokenImage(token: number): Image {
  const number = token % TOKENS;
  tokens[number] ??= {
    name: `token-${number}.png`,
    data: readFileSync(new URL(`${number}.png`, TOKEN_FOLDER)),
    contentType: "image/png",
  };
  return tokens[number];
}

export function imagesIn({ pictures }: { pictures: Pick<Store["pictures"], "get"> }): Images {
  const picture = (id: number) => {
    const data = pictures.get(id);
    return data && { name: `picture-${id}.webp`, data, contentType: "image/webp" };
  };
  return { picture, face: (face) => (face.picture && picture(face.picture.id)) || tokenImage(face.token) };
}
