// Finds the message ids that the source can make, by asking the compiler.
import { resolve } from "node:path";
import { isIdentifier, isLiteralTypeNode, isStringLiteral, isTemplateExpression } from "typescript/ast/is";
import { API } from "typescript/sync";

function nodesIn(node, found = []) {
  found.push(node);
  node.forEachChild((child) => void nodesIn(child, found));
  return found;
}

/** The literals that a type is a union of. Plain `string` has none, so it excuses no message. */
function valuesIn(checker, type) {
  if (!type) return [];
  if (type.isLiteralType()) return [type.value];
  if (type.isUnionType()) return type.getTypes().flatMap((part) => valuesIn(checker, part));
  const constraint = checker.getBaseConstraintOfType(type);
  return constraint && constraint !== type ? valuesIn(checker, constraint) : [];
}

/** Those of `ids` that are a string literal in src/, or that a template literal gives with some value of its parts. */
export function idsInSource(ids) {
  const api = new API({ cwd: process.cwd() });
  try {
    const [{ program, checker }] = api.createSnapshot({ openProjects: [resolve("tsconfig.json")] }).getProjects();
    const nodes = program
      .getSourceFileNames()
      .filter((file) => file.startsWith(resolve("src")) && !file.endsWith("message-ids.ts"))
      .flatMap((file) => nodesIn(program.getSourceFile(file)));
    // A type can be made from the catalogue itself, so a value counts only if the source also spells it out.
    const written = new Set(
      nodes.filter((node) => isStringLiteral(node) || isIdentifier(node)).map(({ text }) => text),
    );

    // The command "done" is no use of the message `done`.
    const isMeantAsId = (node) => valuesIn(checker, checker.getContextualType(node)).every((value) => ids.has(value));
    const literals = nodes.filter(
      (node) => isStringLiteral(node) && ids.has(node.text) && !isLiteralTypeNode(node.parent) && isMeantAsId(node),
    );

    const used = new Set(literals.map(({ text }) => text));

    const known = [...ids];
    const valuesOf = (expression) =>
      valuesIn(checker, checker.getTypeAtLocation(expression)).filter(
        (value) => typeof value !== "string" || written.has(value) || used.has(value),
      );
    const expand = ({ head, templateSpans }) =>
      templateSpans.reduce(
        (starts, { expression, literal }) =>
          starts
            .filter((start) => known.some((id) => id.startsWith(start)))
            .flatMap((start) => valuesOf(expression).map((value) => start + value + literal.text)),
        [head.text],
      );
    // Those with no prefix go last, since they add an attribute to an id that another has made.
    const templates = nodes.filter(isTemplateExpression).sort((a, b) => b.head.text.length - a.head.text.length);
    for (const template of templates) for (const id of expand(template)) if (ids.has(id)) used.add(id);
    return used;
  } finally {
    api.close();
  }
}
