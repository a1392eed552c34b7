/** Whether the whole of `text` fits `pattern`, where `*` is any run of characters and `?` is one. */
export function matchesGlob(pattern: string, text: string): boolean {
  let inPattern = 0;
  let inText = 0;
  // Only the latest `*` ever needs to take more, which bounds the work by the product of the lengths.
  let afterStar = -1;
  let starEnd = 0;
  while (inText < text.length) {
    const wanted = pattern[inPattern];
    if (wanted === '*') {
      afterStar = ++inPattern;
      starEnd = inText;
    } else if (wanted === '?' || wanted === text[inText]) {
      inPattern++;
      inText += wanted === '?' && (text.codePointAt(inText) ?? 0) > 0xffff ? 2 : 1;
    } else if (afterStar < 0) {
      return false;
    } else {
      inPattern = afterStar;
      inText = ++starEnd;
    }
  }
  while (pattern[inPattern] === '*') inPattern++;
  return inPattern === pattern.length;
}
