import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";

const CALLBACK_SCHEMAS = {
  4: "CreateMessageInteractionCallbackRequest",
  5: "CreateMessageInteractionCallbackRequest",
  6: "UpdateMessageInteractionCallbackRequest",
  7: "UpdateMessageInteractionCallbackRequest",
  8: "ApplicationCommandAutocompleteCallbackRequest",
  9: "ModalInteractionCallbackRequest",
};

// The schema leaves out the routes that make and change threads.
const THREAD_ROUTES = /^\/channels\/\d+(\/.*threads)?$/;

let loaded;

function load() {
  const spec = JSON.parse(readFileSync(process.env.DISCORD_OPENAPI, "utf8"));
  const ajv = new Ajv({ strict: false, formats: { snowflake: true, nonce: true }, code: { optimize: false } });
  addFormats(ajv);
  ajv.addSchema(spec, "discord", undefined, false);
  const placeholders = (template) => template.split("{").length;
  const paths = Object.keys(spec.paths)
    .sort((a, b) => placeholders(a) - placeholders(b))
    .map((template) => ({ template, pattern: new RegExp(`^${template.replace(/\{\w+\}/g, "[^/]+")}$`) }));
  return { ajv, spec, paths };
}

/** Why Discord's own schema rejects a request's body, if DISCORD_OPENAPI names that schema and it does. */
export function schemaFault({ method, path, body }) {
  if (!process.env.DISCORD_OPENAPI || body === undefined || THREAD_ROUTES.test(path)) return undefined;
  loaded ??= load();
  const { ajv, spec, paths } = loaded;
  const verb = method.toLowerCase();
  const template = paths.find(({ pattern }) => pattern.test(path))?.template;
  if (!spec.paths[template]?.[verb]?.requestBody) return "the schema has no such request";

  const route = encodeURIComponent(template.replaceAll("/", "~1"));
  // The callback's body is a union, and the branch for its type gives clearer errors.
  const pointer =
    path.endsWith("/callback") && body.type in CALLBACK_SCHEMAS
      ? `components/schemas/${CALLBACK_SCHEMAS[body.type]}`
      : `paths/${route}/${verb}/requestBody/content/application~1json/schema`;
  const validate = ajv.getSchema(`discord#/${pointer}`);
  const valid = validate(path.endsWith("/commands") ? body.map(withNumericPermissions) : body);
  return valid ? undefined : ajv.errorsText(validate.errors).slice(0, 2000);
}

// The schema wants an integer where Discord's docs and discord.js use a string.
function withNumericPermissions(command) {
  const { default_member_permissions: bits } = command;
  return bits ? { ...command, default_member_permissions: Number(bits) } : command;
}
