const RULES_NUMBERS = /from -\d to \+\d|\+1 if right, -1 if wrong|The word was \**\w+\**: [-+]1/g;

/** The signed numbers in a text that could only be a card's, since the rules' own are left out. */
export function cardNumbersIn(text) {
  return text.replace(RULES_NUMBERS, "").match(/\B[-+]\d+/g) ?? [];
}
