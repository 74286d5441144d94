/** Text whose lines end only at spaces: not at a hyphen or a slash, and not before a dot. */
export function WholeWords({ text }: { text: string }) {
  const words = text.split(/ (?!·)/);
  return <>{words.map((word, index) => [index > 0 && " ", <span class="word">{word}</span>])}</>;
}
