import { describe, expect, test } from "vitest";
import {
  button,
  choice,
  command,
  connect,
  EPHEMERAL,
  field,
  form,
  input,
  long,
  many,
  option,
  outcomeOf,
  row,
  select,
  text,
  V2,
} from "./connect.ts";

const v2 = (...components) => ({ flags: V2, components });
const inRow = (...components) => ({ components: [row(...components)] });
const embed = (it) => ({ embeds: [it] });
const mentioning = (allowed_mentions) => ({ content: "Hi", allowed_mentions });
const link = { style: 5, url: "https://example.com", custom_id: undefined };
const USER_ID = "100000000000000000";

// Each limit is a number and a way to make a request of that size.
const MESSAGE_LIMITS = [
  ["content, in code points", 2000, (n) => ({ content: "🎲".repeat(n) })],
  ["embeds", 10, (n) => ({ embeds: many(n, () => ({ title: "A" })) })],
  ["an embed's title", 256, (n) => embed({ title: long(n) })],
  ["an embed's description", 4096, (n) => embed({ description: long(n) })],
  ["an embed's fields", 25, (n) => embed({ fields: many(n, () => ({ name: "A", value: "B" })) })],
  ["an embed field's value", 1024, (n) => embed({ fields: [{ name: "A", value: long(n) }] })],
  ["all embeds together", 6000, (n) => ({ embeds: [{ description: long(3000) }, { description: long(n - 3000) }] })],
  ["classic rows", 5, (n) => ({ components: many(n, (id) => row(button(id))) })],
  ["buttons in a row", 5, (n) => inRow(...many(n, button))],
  ["a button's label", 80, (n) => inRow(button(1, { label: long(n) }))],
  ["a custom_id", 100, (n) => inRow(button(long(n)))],
  ["a select's options", 25, (n) => inRow(select({ options: many(n, choice) }))],
  ["an option's label", 100, (n) => inRow(select({ options: [{ label: long(n), value: "a" }] }))],
  ["a select's placeholder", 150, (n) => inRow(select({ placeholder: long(n) }))],
  ["max_values, by the option count", 2, (n) => inRow(select({ max_values: n }))],
  ["V2 components, nested ones included", 40, (n) => v2({ type: 17, components: many(n - 1, () => text("A")) })],
  ["all V2 text together", 4000, (n) => v2(text(long(2000)), { type: 17, components: [text(long(n - 2000))] })],
  ["texts in a section", 3, (n) => v2({ type: 9, components: many(n, () => text("A")), accessory: button(1) })],
  ["a nonce", 25, (n) => ({ content: "Hi", nonce: long(n) })],
];

// Each fault is beside a request that differs only in lacking it.
const MESSAGE_FAULTS = [
  [
    "a custom_id repeated on a disabled button",
    inRow(button(1), button(2)),
    inRow(button(1), button(1, { disabled: true })),
  ],
  ["a repeated option value", inRow(select()), inRow(select({ options: [choice(1), choice(1)] }))],
  ["a select sharing its row", inRow(select()), inRow(select(), button(1))],
  ["an empty row", inRow(button(1)), inRow()],
  ["a button with no custom_id", inRow(button(1)), inRow(button(1, { custom_id: undefined }))],
  ["a link with a custom_id", inRow(button(1, link)), inRow(button(1, { ...link, custom_id: "a" }))],
  ["a made-up emoji", inRow(button(1, { emoji: { name: "🎲" } })), inRow(button(1, { emoji: { name: "dice" } }))],
  ["content with the V2 flag", v2(text("A")), { ...v2(text("A")), content: "Hi" }],
  ["an embed with the V2 flag", v2(text("A")), { ...v2(text("A")), ...embed({ title: "A" }) }],
  ["V2 components without the flag", v2(text("A")), { components: [text("A")] }],
  ["a blank text display", v2(text("A")), v2(text(" "))],
  ["a file component with no upload", v2(text("A")), v2({ type: 13, file: { url: "attachment://a.md" } })],
  ["the ephemeral flag", { content: "Hi" }, { content: "Hi", flags: EPHEMERAL }],
  ["parse clashing with users", mentioning({ users: [USER_ID] }), mentioning({ parse: ["users"], users: [USER_ID] })],
  ["a misspelt key", mentioning({ parse: [] }), { content: "Hi", allowedMentions: { parse: [] } }],
];

const FORM_LIMITS = [
  ["its title", 45, (n) => ({ ...form(field(input(1))), title: long(n) })],
  ["its components", 5, (n) => form(text("A"), ...many(n - 1, (id) => field(input(id))))],
  ["a label", 45, (n) => form(field(input(1), { label: long(n) }))],
  ["a label's description", 100, (n) => form(field(input(1), { description: long(n) }))],
  ["a placeholder", 100, (n) => form(field(input(1, { placeholder: long(n) })))],
  ["max_length", 4000, (n) => form(field(input(1, { max_length: n })))],
  ["a value, by its max_length", 9, (n) => form(field(input(1, { max_length: 9, value: long(n) })))],
];

const FORM_FAULTS = [
  ["a repeated custom_id", form(field(input(1)), field(input(2))), form(field(input(1)), field(input(1)))],
  ["a disabled select", form(field(select())), form(field(select({ disabled: true })))],
  [
    "a required select with min_values 0",
    form(field(select({ min_values: 0, required: false }))),
    form(field(select({ min_values: 0 }))),
  ],
];

const sub = (name, ...options) => option(name, { type: 1, options });
const choices = (count, value = "v") => ({ choices: many(count, (n) => ({ name: `c${n}`, value })) });
const wordy = (count) => many(count, (n) => option(`o${n}`, choices(25, long(100))));

const COMMAND_LIMITS = [
  ["commands", 100, (n) => many(n, (id) => command(`c${id}`))],
  ["a name", 32, (n) => [command(long(n))]],
  ["a description", 100, (n) => [{ name: "a", description: long(n) }]],
  ["options", 25, (n) => [command("a", ...many(n, (id) => option(`o${id}`)))]],
  ["choices", 25, (n) => [command("a", option("b", choices(n)))]],
  ["a choice's value", 100, (n) => [command("a", option("b", choices(1, long(n))))]],
];

const COMMAND_FAULTS = [
  ["over 8,000 characters", [command("a", ...wordy(3))], [command("a", ...wordy(4))]],
  ["upper case", [{ type: 3, name: "Add to story" }], [command("Go")]],
  ["a space in a name", [command("go-on")], [command("go on")]],
  ["an empty description", [command("a")], [{ name: "a", description: "" }]],
  ["a repeated command", [command("a"), command("b")], [command("a"), command("a")]],
  ["a repeated option", [command("a", option("b"))], [command("a", option("b"), option("b"))]],
  [
    "optional before required",
    [command("a", option("b", { required: true }), option("c"))],
    [command("a", option("c"), option("b", { required: true }))],
  ],
  [
    "choices with autocomplete",
    [command("a", option("b", choices(1)))],
    [command("a", option("b", { ...choices(1), autocomplete: true }))],
  ],
  ["a subcommand in a subcommand", [command("a", sub("b"))], [command("a", sub("b", sub("c")))]],
  ["a subcommand beside an option", [command("a", sub("b"), sub("c"))], [command("a", sub("b"), option("c"))]],
];

const openForm = async ({ go, callback }, data) => callback(await go(), { type: 9, data });

describe.each([
  ["a channel post", MESSAGE_LIMITS, MESSAGE_FAULTS, ({ post }, body) => post(body)],
  ["a modal", FORM_LIMITS, FORM_FAULTS, openForm],
  ["registering commands", COMMAND_LIMITS, COMMAND_FAULTS, ({ register }, body) => register(body)],
])("%s", (_, limits, faults, send) => {
  async function outcomes(good, bad) {
    const connection = await connect();
    return [await outcomeOf(send(connection, good)), await outcomeOf(send(connection, bad))];
  }

  test.each(limits)("limits %s to %i", async (_, limit, make) => {
    expect(await outcomes(make(limit), make(limit + 1))).toEqual(["accepted", 50035]);
  });

  test.each(faults)("refuses %s", async (_, good, bad) => {
    expect(await outcomes(good, bad)).toEqual(["accepted", 50035]);
  });
});

test("an empty message is refused", async () => {
  const { post } = await connect();
  expect(await outcomeOf(post({ content: " " }))).toBe(50006);
});

test("files arrive whole, up to ten of 10 MiB", async () => {
  const { post, channel } = await connect();
  const upload = (count, data) => outcomeOf(post({}, { files: many(count, () => ({ name: "story.md", data })) }));
  expect(await upload(10, Buffer.from("Café\r\n"))).toBe("accepted");
  expect(channel.messages[0].attachments[9]).toMatchObject({ filename: "story.md", bytes: Buffer.from("Café\r\n") });
  expect(await upload(11, Buffer.from("a"))).toBe(50035);
  expect(await upload(1, Buffer.alloc(10 * 2 ** 20 + 1))).toBe(40005);
});
