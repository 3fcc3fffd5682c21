/** Presses a button and rolls back whatever it did. Gives the answer. */
export function tryPress(tables, person, controlId, where) {
  let answer;
  const rolledBack = new Error("Only a trial");
  try {
    tables.app.store.atomically(() => {
      answer = tables.ask(person, { kind: "press", controlId, onPrivateScreen: false }, where);

      throw rolledBack;
    });
  } catch (error) {
    if (error !== rolledBack) throw error;
  }
  return answer;
}
