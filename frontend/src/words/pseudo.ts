// English in other letters, which shows up any word that is in no catalogue.

export const PSEUDO = "en-XA";
const LETTERS = "αβςδεϝγηιϳκλμπορϙгѕτυνωχψζ";

export function disguise(text: string): string {
  return text.replace(/[a-z]/gi, (letter) => LETTERS.charAt(Number.parseInt(letter, 36) - 10));
}
