/* Ranks the clauses for a question as pgref.search does, from the data of its site_index(). */
var pgrefSearch = (function () {
  "use strict";
  const [STOP, BIAS, VETO] = ["-", "*", "other-game"];
  const SHORTEST_STEM = 3;
  const TERMS_OF_A_LOOK_UP = 2;
  const prepared = new WeakMap();
  const isWord = (unit) => /^[a-z]/.test(unit);
  const isNumber = (unit) => /^[0-9]+$/.test(unit);
  const pairsOf = (list) => list.slice(1).map((second, at) => [list[at], second]);
  const namesAll = (groups, named) => groups.every((group) => group.some((concept) => named.has(concept)));

  // Maps, because a question may hold a word such as "constructor".
  function bookOf(index) {
    if (prepared.has(index)) return prepared.get(index);
    const book = { ...index, shown: new Set(index.shown) };
    for (const key of ["stems", "forms", "weights"]) book[key] = new Map(Object.entries(index[key]));
    const simplified = [...index.simplified];
    book.script = new Map([...index.traditional].map((character, at) => [character, simplified[at]]));
    book.longest = Math.max(...[...book.forms.keys()].map((form) => form.split(" ").length));
    book.known = new Set(index.words.map((word) => word[0] + stemOf(book, word)));
    prepared.set(index, book);
    return book;
  }

  function fold(book, text) {
    const plain = text.replace(/[\p{Cf}\ufe00-\ufe0f'‘’‚′`´]/gu, "").normalize("NFKC");
    const folded = (c) => (c >= "\u2e80" ? book.script.get(c) || c : c.toLowerCase().normalize("NFD")[0]);
    return [...plain].map(folded).join("").replace(/'/g, "");
  }

  function stemOf(book, unit) {
    if (book.stems.has(unit)) return book.stems.get(unit);
    return (isWord(unit) ? book.endings : []).reduce((stem, [ending, replacement]) => {
      const shorter = stem.slice(0, -ending.length) + replacement;
      return stem.endsWith(ending) && shorter.length >= SHORTEST_STEM ? shorter : stem;
    }, unit);
  }

  function isOneSlipFrom(typed, word) {
    let start = 0;
    while (start < typed.length && typed[start] === word[start]) start++;
    const [a, b] = [typed.slice(start), word.slice(start)];
    const swapped = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
    return a !== b && (a.slice(1) === b || a === b.slice(1) || a.slice(1) === b.slice(1) || swapped);
  }

  function mayBeMeant(book, typed, word) {
    if (word[0] !== typed[0] || !isOneSlipFrom(typed, word)) return false;
    const letters = (text) => [...text].sort().join("");
    const isWrongLetter = typed.length === word.length && letters(typed) !== letters(word);
    return typed.length >= book.limits[isWrongLetter ? "mend_letter" : "mend"];
  }

  function mended(book, unit, last) {
    if (!isWord(unit) || book.known.has(unit[0] + stemOf(book, unit))) return unit;
    return book.words.find((word) => (last && word.startsWith(unit)) || mayBeMeant(book, unit, word)) || unit;
  }

  // The question's units as typed, their stems, and its spans of them: each with its concepts.
  function wordsOf(book, text) {
    const units = ([...text].length <= book.limits.length && fold(book, text).match(new RegExp(book.unit, "gu"))) || [];
    const stems = units.map((unit, at) => stemOf(book, mended(book, unit, at === units.length - 1)));
    const spans = [];
    stems.forEach((_, start) => {
      const form = (end) => book.forms.get(stems.slice(start, end).join(" "));
      let end = Math.min(start + book.longest, stems.length);
      while (end > start + 1 && !form(end)) end--;
      if (end > (spans.at(-1)?.end ?? 0)) spans.push({ start, end, concepts: form(end) || [] });
    });
    return { units, stems, spans };
  }

  function readQuestion(book, text) {
    const { stems, spans } = wordsOf(book, text);
    const meant = spans.filter(({ concepts }) => concepts[0] !== STOP);
    const concepts = new Set(meant.flatMap((span) => span.concepts));
    const terms = meant.map(({ start, concepts }) => (concepts.length ? `@${concepts[0]}` : stems[start]));
    const known = 2 * terms.filter((term) => term[0] === "@").length;
    const unknown = terms.filter((term) => term[0] !== "@" && !isNumber(term)).reduce((sum, term) => sum + 1 + isWord(term), 0);
    const features = new Set([
      ...[...concepts].map((concept) => `@${concept}`),
      ...stems,
      ...pairsOf(stems).map((pair) => pair.join(" ")),
      ...pairsOf(terms).map((pair) => pair.sort().join("+")),
      ...stems.filter(isNumber).map(() => "#"),
      `?${unknown && Math.floor((5 * unknown) / (known + unknown))}`,
    ]);
    if (new Set(terms).size <= TERMS_OF_A_LOOK_UP) features.add(`=${[...new Set(terms)].sort().join("+")}`);
    return { concepts, terms, features };
  }

  function scoresOf(book, features) {
    const [biases, sums] = [[BIAS], features].map((some) => {
      const totals = book.labels.map(() => 0);
      for (const pairs of [...some].map((feature) => book.weights.get(feature) || [])) {
        for (let at = 0; at < pairs.length; at += 2) totals[pairs[at]] += pairs[at + 1];
      }
      return totals;
    });
    return Object.fromEntries(book.labels.map((label, at) => [label, (biases[at] + sums[at] / Math.sqrt(features.size)) / book.scale]));
  }

  // The targets, best first. One that displaces another in this game takes its score, and goes first.
  function inScope({ targets, scores: shifts }, scores, asked, named, ruledOut) {
    const [own, displaces] = [{}, {}];
    for (const { id, needs, scope, overrides, twin } of targets) {
      const isMet = namesAll(needs, named);
      const applies = isMet && !ruledOut.has(id);
      own[id] = scores[id] - shifts.unasked * !isMet + shifts.in_play * (applies && !namesAll(needs, asked));
      const isInForce = applies && scope.length && namesAll(scope, named);
      displaces[id] = [...(ruledOut.has(twin) ? [twin] : []), ...(isInForce ? overrides : [])];
    }
    const displaced = new Set([...ruledOut, ...Object.values(displaces).flat()]);
    const ranked = targets.map(({ id, ...target }) => ({
      id,
      ...target,
      score: Math.max(...[id, ...displaces[id]].map((one) => own[one])) - shifts.clash * ruledOut.has(id),
      precedence: (displaces[id].length > 0) - displaced.has(id),
    }));
    return ranked.sort((a, b) => b.score - a.score || b.precedence - a.precedence || own[b.id] - own[a.id]);
  }

  function search(index, query, context = []) {
    const book = bookOf(index);
    const { targets, scores: bounds } = book;
    const nothing = { ids: [], table: null, outside: null };
    const { concepts, terms, features } = readQuestion(book, query);
    if (concepts.has(VETO)) return { ...nothing, outside: VETO };
    if (!terms.some((term) => book.weights.has(term))) return nothing;
    const scores = scoresOf(book, features);
    const likeliest = Math.max(...targets.map(({ id }) => scores[id]));
    const reason = book.labels.slice(targets.length).reduce((best, one) => (scores[one] > scores[best] ? one : best));
    if (scores[reason] > bounds.outside + bounds.outside_share * likeliest) return { ...nothing, outside: reason };
    const named = new Set([...concepts, ...book.context, ...context]);
    const ruledOut = new Set(targets.filter(({ clashes }) => clashes.some((one) => named.has(one))).map(({ id }) => id));
    const ranked = inScope(book, scores, concepts, named, ruledOut).filter(({ id }) => book.shown.has(id));
    const [best] = ranked;
    if (!best || likeliest < bounds.least) return nothing;
    const twins = ranked.filter(({ id }) => id === best.twin && !ruledOut.has(id));
    const close = ranked.filter(({ score }) => score >= Math.max(best.score - bounds.reach, bounds.least));
    const found = [...new Set([best, ...twins, ...close])].slice(0, book.limits.results);
    const overridden = found[1] && best.overrides.includes(found[1].id) ? found[1].table : null;
    return { ids: found.map(({ id }) => id), table: best.table || overridden, outside: null };
  }

  // The question's units as typed, and its spans of them: each with its terms and numbers.
  function read(index, query) {
    const { units, stems, spans } = wordsOf(bookOf(index), query);
    const described = ({ start, end, concepts }) => ({
      start,
      end,
      terms: concepts.length ? concepts.filter((concept) => concept !== STOP) : [stems[start]],
      numbers: stems.slice(start, end).filter(isNumber).map(Number),
      isDigits: units.slice(start, end).some(isNumber),
    });
    return { units, spans: spans.map(described) };
  }

  return Object.assign(search, { read });
})();

if (typeof module === "object") module.exports = { pgrefSearch };
