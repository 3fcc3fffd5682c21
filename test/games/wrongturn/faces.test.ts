import { expect, test } from "vitest";
import { emojiOf } from "../../../src/engine/faces.ts";
import { dealt } from "./village.ts";

test("a player chooses any one emoji that nobody else has", () => {
  const village = dealt("1, 2, -3").do("bo", { type: "portrait", emoji: " 🧙 " });
  expect(emojiOf(village.view.faces.bo)).toBe("🧙");
  const why = (emoji) => village.refuses("cy", { type: "portrait", emoji }).why;
  expect(["🧙", "🦊", "wizard"].map(why)).toEqual(["face-taken", "face-taken", "not-an-emoji"]);
});
