/* Ranks the clauses for a question as pgref.search does, from the data of its site_index(). */
var pgrefSearch = (function () {
  "use strict";
  const STOP = "-";
  const SHORTEST_STEM = 3;
  const prepared = new WeakMap();
  const isChinese = (unit) => unit > "\x7f";
  const isWord = (unit) => /^[a-z]/.test(unit);
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

  // Maps, because a question may hold a word such as "constructor".
  function prepare(index) {
    const book = { ...index, game: new Set(index.game) };
    for (const key of ["titles", "stems", "forms", "worth", "terms", "pairs"]) {
      book[key] = new Map(Object.entries(index[key]));
    }
    const simplified = [...index.simplified];
    book.script = new Map([...index.traditional].map((character, at) => [character, simplified[at]]));
    const forms = [...book.forms.keys()].map((form) => form.split(" "));
    book.known = new Set([...book.terms.keys(), ...forms.flat()]);
    book.reach = forms.reduce((most, form) => Math.max(most, form.length), 0);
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

  function mended(book, unit, last) {
    if (!isWord(unit) || unit.length < book.limits.mend || book.known.has(stemOf(book, unit))) return unit;
    return (
      book.words.find((word) => word[0] === unit[0] && isOneSlipFrom(unit, word)) ||
      book.words.find((word) => last && word.startsWith(unit)) ||
      unit
    );
  }

  function* matches(book, stems) {
    let covered = 0;
    for (let start = 0; start < stems.length; start++) {
      for (let end = Math.min(start + book.reach, stems.length); end > start && end > covered; end--) {
        const concepts = book.forms.get(stems.slice(start, end).join(" "));
        if (concepts) {
          yield [start, end, concepts];
          covered = end;
        }
      }
      if (covered <= start) yield [start, start + 1, null];
    }
  }

  function readQuestion(book, text) {
    const typed = fold(book, text).match(new RegExp(book.unit, "gu")) || [];
    const units = typed.map((unit, at) => mended(book, unit, at === typed.length - 1));
    const stems = units.map((unit) => stemOf(book, unit));
    const [terms, pairs, stopped] = [new Set(), new Set(), new Set()];
    let [known, unknown] = [0, 0];
    for (const [start, end, concepts] of matches(book, stems)) {
      if (concepts && concepts.every((concept) => concept === STOP)) {
        for (let at = start; at < end; at++) stopped.add(at);
        continue;
      }
      for (const term of concepts || [stems[start]]) if (book.worth.has(term)) terms.add(term);
      if (concepts) {
        known += 1;
      } else if (!/^[0-9]/.test(stems[start])) {
        unknown += isChinese(units[start]) ? book.weights.unknown_character : 1;
      }
    }
    const pairable = (at) => isChinese(units[at]) && !stopped.has(at);
    for (let at = 0; at < units.length - 1; at++) {
      if (pairable(at) && pairable(at + 1)) pairs.add(units[at] + units[at + 1]);
    }
    return { terms, pairs, understood: known && known / (known + unknown) };
  }

  function bestCue(book, target, terms) {
    const weight = (cue) => sum(cue.map((term) => book.worth.get(term)));
    return target.cues.reduce((best, cue) => {
      const matched = weight(cue.filter((term) => terms.has(term)));
      return matched ? Math.max(best, (matched * matched) / weight(cue)) : best;
    }, 0);
  }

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
        const score = (sums[at] + book.weights.best_cue * bestCue(book, target, terms)) * target.prior;
        return [target.id, namesAll(target.needs, named) ? score : score * book.weights.unasked];
      }),
    );
  }

  function inScope({ targets, weights }, scores, named) {
    const isVoid = new Set(targets.filter((target) => clashes(target, named)).map(({ id }) => id));
    return new Map(
      targets.map((target) => {
        const own = scores.get(target.id);
        if (isVoid.has(target.id)) return [target.id, own * weights.clash];
        const displaced = isVoid.has(target.twin) ? [target.twin] : [];
        if (target.scope.length && namesAll([...target.scope, ...target.needs], named)) {
          displaced.push(...target.overrides.filter((id) => isVoid.has(id) || own >= scores.get(id) * weights.override));
        }
        return [target.id, Math.max(own, ...displaced.map((id) => scores.get(id) + own * weights.lift))];
      }),
    );
  }

  return function (index, query, context = []) {
    const book = prepared.get(index) || prepare(index);
    const { limits } = book;
    const nothing = { ids: [], table: null };
    if ([...query].length > limits.length) return nothing;
    const question = readQuestion(book, query);
    const named = new Set([...question.terms, ...book.context, ...context]);
    const onTopic = [...question.terms].some((term) => book.game.has(term));
    if (question.understood < (onTopic ? limits.understood : limits.understood_off_topic)) return nothing;
    const scores = inScope(book, scoresFor(book, question, named), named);
    const scoreOf = (target) => scores.get(target.id);
    const ranked = book.targets.filter(({ id }) => book.titles.has(id)).sort((a, b) => scoreOf(b) - scoreOf(a));
    const best = ranked[0];
    if (!best || scoreOf(best) < (onTopic ? limits.score : limits.score_off_topic)) return nothing;
    const good = ranked.filter((target) => scoreOf(target) >= scoreOf(best) * limits.share_of_best);
    const twin = ranked.find(({ id }) => id === best.twin);
    if (twin && !clashes(twin, named)) good.splice(1, 0, twin);
    const found = [...new Set(good)].slice(0, limits.results);
    const overridden = found[1] && best.overrides.includes(found[1].id) ? found[1].table : null;
    return { ids: found.map(({ id }) => id), table: best.table || overridden };
  };
})();

if (typeof module === "object") module.exports = { pgrefSearch };
