/** Presses a button and rolls back whatever it did. Gives the kind of answer, or null for a refusal. */
export function tryPress(tables, person, controlId, where) {
  let kind;
  const rolledBack = new Error("Only a trial");
  try {
    tables.app.store.atomically(() => {
      const answer = tables.ask(person, { kind: "press", controlId, onPrivateScreen: false }, where);
      kind = answer.refused ? null : answer.kind;
      throw rolledBack;
    });
  } catch (error) {
    if (error !== rolledBack) throw error;
  }
  return kind;
}
