import { wordSet } from './lexicon.ts';
import { has, spell, type Word } from './words.ts';

/** Common words of Spanish, Portuguese, French, Italian, German, Dutch and Polish that English lacks. */
const isForeign =
  wordSet(`el la los las le les un una une uno del al de du des est esta estan es que qui con pour par por
  para avec dans en y et ne pas je vous votre vos ce cette sont au il di della che non sono o da em um uma nao der die
  das ist und nicht ein eine einen kein keine ich sie ihr ihre mit im den dem zu wird sind het een niet van zijn jest
  nie se si su sus puedo esa este peux posso kann aus auf`);
const STRUCTURAL = stems(`camp[oi] champ feld veld esquema schema element atribut attribut objet oggetto objekt identifi
  datei fichier archivo arquivo valeur valor wert referen verweis enlace lien json xml yaml uuid propi?r?i?e[dt]
  eigenschaft format fecha datum eintrag entrada entree abschnitt seccion ress?ource recurso tit[ru] metad catalog
  katalog linea ligne zeile erreur error fehler synta sintax validador validateur`);
const JUDGED = stems(`s[iy]ste+m segur secur sicur sicher surs?\\b veilig bezp control kontrol ma(?:ß|ss)nahm mesure
  medida misur implement umgesetzt uvre ef+ica wirksam auth?ori[sz] zulass genehm audit ries ris(?:q|c|ik) prote paquet
  paket pac+[ho] fedramp ato\\b requisit exigence anforderung list[oa]\\b pret bereit pront cifra chiffre verschlussel`);
const CONFORMS = stems('[ck]onform cumpl erfull satisf aprob approuv besteh');
const STANDARD = stems('esquema schema format restric contrainte');
const REFUSAL = /\b(?:no puedo|ne peux pas|kann ich nicht|ich kann (?:\S+ ){0,2}nicht|non posso|nao posso|kan niet)\b/;
const TURN = /[;:—–]| (?:pero|aunque|embargo|mais|cependant|toutefois|aber|doch|jedoch|mas?|porem|maar|y|et|und) /;

function stems(list: string): RegExp {
  return new RegExp(`\\b(?:${list.replace(/\s+/g, '|')})`);
}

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
  if (CONFORMS.test(spell(said)) && !STANDARD.test(text)) return true;
  return !structural || JUDGED.test(spell(said)) || has(said, ['control', 'verdict', 'merit']);
}
