const LETTER = '\\p{scx=Arabic}\\p{scx=Hebrew}\\p{scx=Syriac}\\p{scx=Thaana}\\p{scx=Nko}\\p{scx=Adlam}';
const RIGHT_TO_LEFT = new RegExp(`([${LETTER}]+(?:[ \\u200c'’-]+[${LETTER}]+)*)`, 'u');

/** An English phrase, in which a right-to-left name or stat does not draw the numbers and names beside it out of order. */
export const Isolated = ({ children }: { children: string }) =>
  children.split(RIGHT_TO_LEFT).map((piece, index) => (index % 2 === 0 ? piece : <bdi key={index}>{piece}</bdi>));
