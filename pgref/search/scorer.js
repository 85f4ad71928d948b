/* Ranks the clauses for a question as pgref.search does, from the data of its site_index(). */
var pgrefSearch = (function () {
  "use strict";
  const STOP = "-";
  const SHORTEST_STEM = 3;
  const prepared = new WeakMap();
  const isChinese = (unit) => unit > "\x7f";
  const isWord = (unit) => /^[a-z]/.test(unit);
  const isNumber = (unit) => /^[0-9]+$/.test(unit);
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

  // Maps, because a question may hold a word such as "constructor".
  function prepare(index) {
    const book = { ...index };
    for (const key of ["concepts", "game", "known", "shown"]) book[key] = new Set(index[key]);
    for (const key of ["stems", "forms", "worth", "terms", "pairs"]) {
      book[key] = new Map(Object.entries(index[key]));
    }
    const simplified = [...index.simplified];
    book.script = new Map([...index.traditional].map((character, at) => [character, simplified[at]]));
    book.reach = Math.max(...[...book.forms.keys()].map((form) => form.split(" ").length));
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
    return typed.length >= book.limits.mend_letter || typed.length !== word.length || letters(typed) === letters(word);
  }

  function mended(book, unit, last) {
    if (!isWord(unit) || unit.length < book.limits.mend || book.known.has(stemOf(book, unit))) return unit;
    return (
      book.words.find((word) => mayBeMeant(book, unit, word)) ||
      book.words.find((word) => last && word.startsWith(unit)) ||
      unit
    );
  }

  function spansOf(book, stems) {
    const spans = [];
    let covered = 0;
    stems.forEach((stem, start) => {
      const form = (end) => book.forms.get(stems.slice(start, end).join(" "));
      let end = Math.min(start + book.reach, stems.length);
      while (end > start + 1 && !form(end)) end--;
      if (end <= covered) return;
      spans.push({ start, end, terms: (form(end) || [stem]).filter((term) => term !== STOP) });
      covered = end;
    });
    return spans;
  }

  function readQuestion(book, text) {
    const typed = fold(book, text).match(new RegExp(book.unit, "gu")) || [];
    const units = typed.map((unit, at) => mended(book, unit, at === typed.length - 1));
    const stems = units.map((unit) => stemOf(book, unit));
    const spans = spansOf(book, stems);
    const kept = units.map((unit) => (isChinese(unit) ? unit : ""));
    const terms = new Set();
    let [known, unknown] = [0, 0];
    for (const { start, end, terms: meant } of spans) {
      for (const term of meant) if (book.worth.has(term)) terms.add(term);
      if (!meant.length) kept.fill("", start, end);
      else if (meant.some((term) => book.concepts.has(term) || /^[0-9]/.test(term))) known += 1;
      else unknown += isChinese(units[start]) ? book.weights.unknown_character : 1;
    }
    const pairs = kept.slice(1).map((second, at) => second && kept[at] && kept[at] + second);
    const outside = spans.flatMap((span) => span.terms).find((term) => book.outside.includes(term));
    return { typed, stems, spans, outside, terms, pairs: new Set(pairs), understood: known && known / (known + unknown) };
  }

  function cueFit(book, target, terms) {
    const weight = (cue) => sum(cue.map((term) => book.worth.get(term)));
    let [best, allMatched, allCues] = [0, 0, 0];
    for (const cue of target.cues) {
      const [whole, matched] = [weight(cue), weight(cue.filter((term) => terms.has(term)))];
      allCues += whole;
      allMatched += matched;
      const isExact = matched === whole && cue.length === terms.size;
      if (matched) best = Math.max(best, (matched * matched) / whole + isExact * book.weights.exact_cue);
    }
    return [best, allMatched && allMatched / allCues];
  }

  const isLookup = ({ lookup }, terms) =>
    terms.has(lookup[0]) && [...terms].every((term) => lookup.includes(term) || isNumber(term));
  const clashes = (target, named) => target.clashes.some((concept) => named.has(concept));
  const namesAll = (groups, named) => groups.every((group) => group.some((concept) => named.has(concept)));

  function scoresFor(book, { terms, pairs }, named) {
    const sums = book.targets.map(() => 0);
    const postings = [...[...terms].map((t) => book.terms.get(t)), ...[...pairs].map((p) => book.pairs.get(p))];
    for (const posting of postings.filter(Boolean)) {
      for (let at = 0; at < posting.length; at += 2) sums[posting[at]] += posting[at + 1];
    }
    return new Map(
      book.targets.map((target, at) => {
        const [best, covered] = cueFit(book, target, terms);
        let score = (sums[at] + book.weights.best_cue * best) * target.prior;
        score *= 1 - book.weights.coverage * (1 - covered);
        if (!namesAll(target.needs, named)) score *= target.unasked;
        return [target.id, score + book.weights.lookup * isLookup(target, terms)];
      }),
    );
  }

  function inScope({ targets, weights }, scores, named) {
    const isVoid = new Set(targets.filter((target) => clashes(target, named)).map(({ id }) => id));
    const isInForce = (target) =>
      target.scope.length && !isVoid.has(target.id) && namesAll([...target.scope, ...target.needs], named);
    const overridden = new Set(targets.filter(isInForce).flatMap((target) => target.overrides));
    return new Map(
      targets.map((target) => {
        const own = scores.get(target.id);
        if (isVoid.has(target.id)) return [target.id, own * weights.clash];
        if (overridden.has(target.id)) return [target.id, own];
        const displaced = [...(isVoid.has(target.twin) ? [target.twin] : []), ...(isInForce(target) ? target.overrides : [])];
        return [target.id, Math.max(own, ...displaced.map((id) => scores.get(id) + 1 + own * weights.lift))];
      }),
    );
  }

  const bookOf = (index) => prepared.get(index) || prepare(index);

  // The question's units as typed, and its spans of them: each with its concepts and numbers.
  function read(index, query) {
    const { typed, stems, spans } = readQuestion(bookOf(index), [...query].length > index.limits.length ? "" : query);
    const described = (span) => ({
      ...span,
      numbers: stems.slice(span.start, span.end).filter(isNumber).map(Number),
      isDigits: typed.slice(span.start, span.end).some(isNumber),
    });
    return { units: typed, spans: spans.map(described) };
  }

  function search(index, query, context = []) {
    const book = bookOf(index);
    const { limits } = book;
    const nothing = { ids: [], table: null, outside: null };
    if ([...query].length > limits.length) return nothing;
    const question = readQuestion(book, query);
    if (question.outside) return { ...nothing, outside: question.outside };
    const named = new Set([...question.terms, ...book.context, ...context]);
    const onTopic = [...question.terms].some((term) => book.game.has(term));
    const least = (onTopic ? limits.score : limits.score_off_topic) + limits.score_unknown * (1 - question.understood);
    const scores = inScope(book, scoresFor(book, question, named), named);
    const scoreOf = (target) => scores.get(target.id);
    const ranked = book.targets.filter(({ id }) => book.shown.has(id)).sort((a, b) => scoreOf(b) - scoreOf(a));
    const best = ranked[0];
    if (!best || scoreOf(best) < least) return nothing;
    const good = ranked.filter((target) => scoreOf(target) >= scoreOf(best) * limits.share_of_best);
    const twin = ranked.find(({ id }) => id === best.twin);
    if (twin && !clashes(twin, named)) good.splice(1, 0, twin);
    const found = [...new Set(good)].slice(0, limits.results);
    const overridden = found[1] && best.overrides.includes(found[1].id) ? found[1].table : null;
    return { ids: found.map(({ id }) => id), table: best.table || overridden, outside: null };
  }

  return Object.assign(search, { read });
})();

if (typeof module === "object") module.exports = { pgrefSearch };
