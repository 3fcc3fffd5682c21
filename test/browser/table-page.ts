import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 390, height: 800 };

export const chromiumPath = ["chromium", "chromium-browser"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));

export function launchChromium() {
  if (!chromiumPath) throw new Error("There is no chromium on PATH");
  return chromium.launch({ executablePath: chromiumPath, args: ["--disable-gpu", "--disable-quic"] });
}

/** The practice table's page, used as a person uses it: by the names of things. */
export class TablePage {
  /** Script errors, and anything that the browser complained of or fetched from elsewhere. */
  problems = [];
  /** Every view that the server has sent this page. */
  views = [];

  static async open(browser, url, options = {}) {
    const table = new TablePage(await browser.newPage({ viewport: DESKTOP, locale: "en-GB", ...options }), url);
    // Playwright does not report server-sent events, and DevTools does.
    const devTools = await table.page.context().newCDPSession(table.page);
    devTools.on("Network.eventSourceMessageReceived", ({ data }) => table.views.push(JSON.parse(data)));
    await devTools.send("Network.enable");
    await table.page.goto(url);
    await table.composer.waitFor();
    return table;
  }

  constructor(page, url) {
    this.page = page;
    this.log = page.getByRole("log");
    this.composer = page.getByRole("combobox", { name: "Message", exact: true });
    this.dialog = page.getByRole("dialog");
    this.seats = page.getByRole("complementary", { name: "Seats" });
    page.setDefaultTimeout(15_000);
    page.on("pageerror", (error) => this.problems.push(String(error)));
    page.on("console", (line) => {
      // A refused action is a 400, which the page explains by itself.
      if (line.type() === "error" && !line.text().includes("400")) this.problems.push(line.text());
    });
    page.on("request", (request) => {
      if (!request.url().startsWith(url)) this.problems.push(`Fetched ${request.url()}`);
    });
  }

  async seatTable(game) {
    await this.#acting(() => this.page.getByRole("main").getByRole("button", { name: game }).click());
  }

  async playAs(name) {
    await this.seats.getByRole("button", { name }).click();
    await this.seats.getByRole("button", { name, pressed: true }).waitFor();
  }

  /** All that was sent to the page while it played this seat, whether or not it was drawn. */
  sentTo(name) {
    const isTheirs = ({ seat, seats }) => seats.some((it) => it.id === seat && it.name === name);
    return JSON.stringify(this.views.filter(isTheirs));
  }

  awaited() {
    return this.seats.locator("[data-awaited=true] .name").allTextContents();
  }

  /** Opens a channel, or the DMs by the bot's name. */
  async visit(name) {
    const drawer = this.page.getByRole("button", { name: "Channels and games" });
    if (await drawer.isVisible()) await drawer.click();
    await this.page.getByRole("navigation").locator(".link", { hasText: name }).click();
    await this.page.getByRole("banner").getByText(name).waitFor();
  }

  press(name) {
    return this.#acting(async () => {
      // An edit can move the button between mouse down and mouse up. A person would just click again.
      const requested = this.page.waitForRequest(/\/act$/).catch(() => "too late");
      do await this.log.getByRole("button", { name, exact: true }).last().click();
      while (!(await Promise.race([requested, sleep(3000)])));
    });
  }

  async choose(placeholder, name) {
    await this.log.getByRole("button", { name: placeholder }).last().click();
    await this.#acting(() => this.log.getByRole("option", { name }).first().click());
  }

  async submit(fields = {}) {
    for (const [label, value] of Object.entries(fields)) {
      const field = this.dialog.getByLabel(label).first();
      const option = field.locator("option", { hasText: value });
      await field.waitFor();
      if (await option.count()) await field.selectOption(await option.first().getAttribute("value"));
      else await field.fill(value);
    }
    await this.#acting(() => this.dialog.getByRole("button", { name: "Submit" }).click());
    await this.dialog.waitFor({ state: "detached" });
  }

  /** Sends a chat line, or a command written out whole. */
  async type(line) {
    await this.composer.fill(line);
    await this.#acting(() => this.composer.press("Enter"));
  }

  /** Waits for a message with this text, and gives the whole of the newest one. */
  sees(text) {
    return this.log.getByRole("article").filter({ hasText: text }).last().innerText();
  }

  /** Returns once the bot has answered and the page has had a moment to draw the answer. */
  async #acting(deed) {
    await Promise.all([this.page.waitForResponse(/\/act$/), deed()]);
    await this.page.waitForTimeout(60);
  }
}
