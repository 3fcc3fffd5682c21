// Makes the README's pictures: `npm run screenshots`.
import { setTimeout as sleep } from "node:timers/promises";
import { en } from "../support/english.ts";
import { launchPractice } from "./practice-process.ts";
import { launchChromium, PHONE, TablePage } from "./table-page.ts";

async function wrongturn(table) {
  await table.seatTable("Wrongturn");
  await table.press(en("wrongturn-button-begin"));
  for (const npc of ["Ana", "Cy", "Di"]) {
    await table.playAs(npc);
    await table.press(en("wrongturn-button-words"));
    await table.submit({ [en("wrongturn-form-words.word1")]: "goose", [en("wrongturn-form-words.word2")]: "goose" });
  }
  await table.playAs("Bo");
  await table.press(en("wrongturn-button-visit", { npc: "Cy" }));
  await table.type("Good shopkeeper, the world ends on Thursday. Have you got one?");
  await table.playAs("Cy");
  await table.type("HONK. Mind the pond. No, but try this white helmet: it hisses, and can break an arm.");
  await table.press(en("button-sheet"));
  await table.sees("Your word:");
}

async function adventure(table) {
  await table.playAs("Ana");
  await table.type("/byways");
  await table.choose(en("adventure-menu"), "Lot Forty-One");
  await table.choose(en("wildpath-menu-ready-made"), "Vesper");
  await table.press(en("wildpath-button-begin"));
  await table.press(en("wildpath-button-roll"));
  await table.press(en("wildpath-button-act"));
  await table.submit({
    [en("wildpath-field-what-happens")]: "I slide the list off the lectern and under my hat, and ask who has lost it.",
    [en("wildpath-form-act.target")]: "The Guest List",
  });
  await table.sees(en("wildpath-secret-comes-out"));
  const dismiss = table.log.getByRole("button", { name: "Dismiss message" });
  // The receipt would push the action out of the picture.
  await dismiss.last().click();
  await sleep(300);
  await table.log.getByRole("article").last().scrollIntoViewIfNeeded();
}

const browser = await launchChromium();
for (const [scene, device] of [
  [wrongturn, { viewport: { width: 1180, height: 1010 } }],
  [adventure, PHONE],
]) {
  const practice = await launchPractice();
  const table = await TablePage.open(browser, practice.url, { ...device, colorScheme: "dark" });
  // A skip would leave its line in the picture.
  table.pause = () => sleep(700);
  await scene(table);
  await table.page.mouse.move(0, 0);
  await table.page.screenshot({ path: `docs/images/${scene.name}.png` });
  await practice.dispose();
}
await browser.close();
