// What a word of the search box finds. The probes package says which spellings mean the same.

const SEARCHED = ["input", "words", "expected", "actual", "verdict"];
const { signs, stem, endings } = data.spellings;
const SIGN = new RegExp(Object.keys(signs).join("|") || "(?!)", "g");
const STEM = new RegExp(`^(?:${stem || "(?!)"})`);
const ISSUE = /^#(\d+)$/;
const DIGEST = /(?<=\w{3})#[0-9a-f]{8}\b/;

const plain = (text) => text.replace(SIGN, (sign) => signs[sign]);
const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
const endingGroups = endings.map((group) => group.map(plain));
let plainTexts;

// Case counts only in a word with a capital, since CM7 is not Cm7. Another spelling must be a whole word.
function textPattern(word) {
  const [start] = STEM.exec(word) ?? [];
  const group = start && start !== word && endingGroups.find((own) => own.includes(word.slice(start.length)));
  const others = (group || []).filter(Boolean).map((ending) => `(?<![\\w#])${escaped(start + ending)}(?=$|[\\s,;?.])`);
  return new RegExp([escaped(word), ...others].join("|"), word === word.toLowerCase() ? "i" : "");
}

// A name is found in any case, and ga_chord_compare is GaChordCompare. Bm must not find every cause that cites it.
function nameTest(word) {
  const squeezed = (text) => text.toLowerCase().replaceAll("_", "");
  const [start] = STEM.exec(word) ?? [];
  const rest = word.slice(start?.length);
  const isSymbol = start && (!rest || /\d/.test(rest) || endingGroups.some((group) => group.includes(rest)));
  const isName = word.length > 2 && squeezed(word) && !isSymbol && !ISSUE.test(word);
  return (...names) => Boolean(isName) && names.some((name) => squeezed(name).includes(squeezed(word)));
}

function wordSearch(word) {
  plainTexts ??= texts.map(plain);
  const [pattern, isNamed, issue] = [textPattern(word), nameTest(word), ISSUE.exec(word)?.[1]];
  const hits = plainTexts.map((text) => pattern.test(issue ? text.replace(DIGEST, "") : text));
  const named = data.findings.filter(
    (own) =>
      isNamed(own.name, own.title, own.file, own.symbol, own.through) ||
      own.upstream.some(({ number }) => number === (issue ?? word)),
  );
  const probes = Object.entries(data.probes).filter(([name, own]) => isNamed(name, own.title, own.target, own.file));
  const [findingNames, probeNames] = [new Set(named.map(({ name }) => name)), new Set(probes.map(([name]) => name))];
  const searched = SEARCHED.map((name) => columns[name]);
  const namesFinding = (row) => findingNames.has(field("finding", row));
  const finds = (row) =>
    namesFinding(row) || probeNames.has(field("probe", row)) || searched.some((column) => hits[column[row]]);
  return { namesFinding, finds };
}

const wordSearches = (query) => plain(query).split(/\s+/).filter(Boolean).map(wordSearch);
