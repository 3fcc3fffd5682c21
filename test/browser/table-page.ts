import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { until } from "../support/until.ts";

const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true };

export const chromiumPath = ["chromium", "chromium-browser"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));

export function launchChromium() {
  if (!chromiumPath) throw new Error("There is no chromium on PATH");
  return chromium.launch({ executablePath: chromiumPath, args: ["--disable-gpu", "--disable-quic"] });
}

export function newWindow(browser, options) {
  return browser.newContext({ viewport: DESKTOP, locale: "en-GB", timezoneId: "UTC", ...options });
}

/** The practice table's page, used as a person uses it: by the names of things. */
export class TablePage {
  /** Script errors, and anything that the browser complained of or fetched from elsewhere. */
  problems = [];
  /** Every view that the server has sent this page. */
  views = [];

  static async open(browser, url, options = {}) {
    return TablePage.openIn(await newWindow(browser, options), url);
  }

  static async openIn(context, url) {
    const table = new TablePage(await context.newPage(), new URL(url).origin);
    await table.page.goto(url);
    await table.composer.waitFor();
    return table;
  }

  constructor(page, url) {
    this.url = url;
    this.page = page;
    this.log = page.getByRole("log");
    this.composer = page.getByRole("combobox", { name: "Message", exact: true });
    this.dialog = page.getByRole("dialog");
    this.sidebar = page.getByRole("navigation");
    this.drawerToggle = page.getByRole("button", { name: "Channels and games" });
    this.seats = page.getByRole("complementary", { name: "Seats" });
    page.setDefaultTimeout(15_000);
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => this.views.push(JSON.parse(payload))));
    page.on("pageerror", (error) => this.problems.push(String(error)));
    page.on("console", (line) => {
      // A refused action is a 400, which the page explains by itself.
      if (line.type() === "error" && !line.text().includes("400")) this.problems.push(line.text());
    });
    page.on("request", (request) => {
      if (!request.url().startsWith(url)) this.problems.push(`Fetched ${request.url()}`);
    });
  }

  /** Another tab of the same browser, at the same address. */
  newTab() {
    return TablePage.openIn(this.page.context(), this.page.url());
  }

  /** `game` is the name of its button. */
  async seatTable(game) {
    await this.openDrawer();
    const { channel } = await this.#acting(() => this.sidebar.getByRole("button", { name: game, exact: true }).click());
    await until(() => this.views.at(-1).channel === channel);
  }

  async skipAhead(length) {
    await this.openDrawer();
    await this.#acting(() => this.sidebar.getByRole("button", { name: length, exact: true }).click());
  }

  async openDrawer() {
    if (!(await this.sidebar.isVisible())) await this.drawerToggle.click();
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
    await this.openDrawer();
    await this.sidebar.locator(".link", { hasText: name }).click();
    await this.page.getByRole("banner").getByText(name).waitFor();
  }

  /** By keyboard, since an edit can move a button between mouse down and mouse up. */
  async press(name) {
    await this.pause();
    await this.#acting(() => this.button(name).press("Enter"));
  }

  button(name) {
    return this.log.getByRole("button", { name, exact: true }).last();
  }

  /** The bot takes presses in quick succession for a double click, so a second is skipped before each. */
  async pause(seconds = 1) {
    const { skippedMs } = this.views.at(-1);
    await this.fromAnotherWindow("Ana", { kind: "skipAhead", seconds });
    await until(() => this.views.at(-1).skippedMs > skippedMs);
  }

  /** Does something in this channel as a seat, without touching this page. */
  async fromAnotherWindow(name, deed) {
    const { seats, channel } = this.views.at(-1);
    const data = { seat: seats.find((it) => it.name === name).id, channel, deed };
    await this.page.request.post(`${this.url}/act`, { data, headers: { origin: this.url }, failOnStatusCode: true });
  }

  async setLanguage(locale) {
    await this.openDrawer();
    await this.sidebar.getByLabel("language").selectOption(locale);
    await until(() => this.views.at(-1).locale === locale);
  }

  async choose(placeholder, name) {
    await this.pause();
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
    const { error } = await this.#acting(() => this.composer.press("Enter"));
    if (!error) await this.page.waitForFunction(() => !document.querySelector(".composer input").value);
  }

  /** Waits for a message with this text, and gives the whole of the newest one. */
  sees(text) {
    return this.log.getByRole("article").filter({ hasText: text }).last().innerText();
  }

  /** Gives the server's result, which comes once the bot has answered. */
  async #acting(deed) {
    const [response] = await Promise.all([this.page.waitForResponse(/\/act$/), deed()]);
    return response.json();
  }
}
