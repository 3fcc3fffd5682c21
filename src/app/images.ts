import type { Store } from "../store/store.ts";

export interface Image {
  /** Public, so it says nothing about the picture. */
  name: string;
  data: Buffer;
  contentType: string;
}

/** The bytes behind the pictures of a screen. */
export interface Images {
  /** Nothing once its owner has been erased. */
  picture(id: number): Image | undefined;
}

export function imagesIn({ pictures }: { pictures: Pick<Store["pictures"], "get"> }): Images {
  const picture = (id: number) => {
    const data = pictures.get(id);
    return data && { name: `picture-${id}.webp`, data, contentType: "image/webp" };
  };
  return { picture };
}
