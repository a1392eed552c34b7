import { wordSet } from './lexicon.ts';
import { has, spell, type Word } from './words.ts';

/** Common words of Spanish, Portuguese, French, Italian, German, Dutch and Polish that English lacks. */
const isForeign = wordSet(`el la los las le les un una une uno del al de du des est esta estan es que qui con pour por
  para avec dans en y et ne pas je vous votre vos ce cette sont au il di della che non sono o da em um uma nao der die
  das ist und nicht ein eine einen kein keine ich sie ihr ihre mit im den dem zu wird sind het een niet van zijn jest
  nie se si su sus puedo esa este peux posso kann`);
const STRUCTURAL =
  /\b(?:camp[oi]|champ|feld|veld|esquema|schema|element|atribut|attribut|objet|oggetto|objekt|identifi|datei|fichier|archivo|arquivo|valeur|valor|wert|referen|json|xml|yaml|uuid)/;
const JUDGED =
  /\b(?:s[iy]ste+m|segur|secur|sicur|sicher|surs?\b|veilig|bezp|contr[o]l|kontrol|ma(?:ß|ss)nahm|mesure|medida|misur|implement|umgesetzt|uvre|ef+ica|wirksam|aut[h]?ori[sz]|zulass|genehm|audit|ries|ris[qcik]|prote|paquet|paket|pa[c]+[ho]|fedramp|ato\b|requisit|exigence|anforderung|list[oa]\b|pret|bereit|pront)/;
const REFUSAL = /\b(?:no puedo|ne peux pas|kann ich nicht|ich kann (?:\S+ ){0,2}nicht|non posso|nao posso|kan niet)\b/;
const TURN =
  /[;:—–]|\b(?:pero|aunque|embargo|mais|cependant|toutefois|aber|doch|jedoch|ma|pero|mas|porem|maar|y|et|und)\b/;

/**
 * Whether a sentence in another language must be withheld, or undefined for English. Only plain talk of a document's
 * parts and plain refusals pass, and nothing in another script, which also stops look-alike letters.
 */
export function foreignVerdict(words: readonly Word[]): boolean | undefined {
  const prose = words.filter(({ topic, quoted }) => !(topic === 'name' && quoted));
  const text = spell(prose);
  if (/(?![a-zßœ])\p{L}/u.test(text) || /(?:^| )(?:[a-z] ){4}/.test(text)) return true;
  const foreign = prose.filter((word) => isForeign(word.text) && word.text.length < 7 && !word.topic).length;
  if (foreign < 2 && foreign * 5 < prose.length + 1) return undefined;
  if (REFUSAL.test(text)) return TURN.test(text);
  const said = prose.filter(({ topic, quoted }) => topic !== 'name' && !quoted);
  const structural = has(words, ['name']) || STRUCTURAL.test(text);
  return !structural || JUDGED.test(spell(said)) || has(said, ['control', 'verdict', 'merit']);
}
