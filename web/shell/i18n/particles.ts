// A Korean particle depends on how the word before it ends, which a message cannot know of a value.
// So messages give both forms, as in "{digit}이(가)", and the right one is chosen here.

/** After a consonant, and after a vowel. */
const FORMS: Record<string, [string, string]> = {
  "이(가)": ["이", "가"],
  "은(는)": ["은", "는"],
  "을(를)": ["을", "를"],
  "과(와)": ["과", "와"],
  "(으)로": ["으로", "로"],
};
/** A letter from A to G alone is a digit of a large Sudoku, and U+FE0F ends a picture. */
const PARTICLE = /([\d가-힣]|\b[A-G]|\ufe0f)([’”]?)(이\(가\)|은\(는\)|을\(를\)|과\(와\)|\(으\)로)/g;

const DIGITS_ALOUD = "영일이삼사오육칠팔구";
const OPEN_SYLLABLE = "이";
const FINALS = 28;
const FINAL_RIEUL = 8;

/** After another Latin letter both forms stay, since there is no telling how it is read. */
export function chooseParticles(text: string): string {
  return text.replace(PARTICLE, (_, last: string, quote: string, particle: string) => {
    const syllable = DIGITS_ALOUD[Number(last)] ?? (/[가-힣]/.test(last) ? last : OPEN_SYLLABLE);
    const final = (syllable.charCodeAt(0) - "가".charCodeAt(0)) % FINALS;
    const isOpen = final === 0 || (final === FINAL_RIEUL && particle === "(으)로");
    return last + quote + FORMS[particle]?.[isOpen ? 1 : 0];
  });
}
