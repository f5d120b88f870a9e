// The one reader of invitations, whether typed, pasted or opened as the address.

/** What people put between a code's characters. */
const GAPS = /[^\p{L}\p{N}]/gu;
const IN_LINK = /\/r\/\s*((?:[a-z\d][\s\p{Pd}+]*){5}[a-z\d])(?![a-z\d])/iu;
/** Six of the letters and digits that the server makes codes of, whole or in halves. */
const IN_SENTENCE =
  /(?:^|[^\p{L}\p{N}])(?=([ACDEFHJKMNPRTUWXY3479]{3}[ \p{Pd}]?[ACDEFHJKMNPRTUWXY3479]{3})(?![\p{L}\p{N}]))/giu;

/** The room's code, or null if the text has none, or several that are as likely. */
export function roomIn(invitation: string): string | null {
  // Mail and chat programs escape a link inside their own, and add marks that cannot be seen.
  const text = unescaped(invitation)
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "");
  const code = tidy(IN_LINK.exec(text)?.[1] ?? text);
  if (/^[A-Z\d]{6}$/.test(code)) return code;

  const found = [...text.matchAll(IN_SENTENCE)].map(([, words = ""]) => words);
  const best = Math.max(...found.map(likelihood));
  const [only, ...others] = new Set(found.filter((one) => likelihood(one) === best).map(tidy));
  return only && others.length === 0 ? only : null;
}

/** "Wanted" and "the cat" could be codes too. */
function likelihood(words: string): number {
  const signs = [words === words.toUpperCase(), /\d/.test(words), !words.includes(" ")];
  return signs.reduce((sum, sign) => sum * 2 + Number(sign), 0);
}

function tidy(code: string): string {
  return code.replace(GAPS, "").toUpperCase();
}

/** Decodes each run of percent escapes that is sound, and leaves the rest. */
export function unescaped(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
}
