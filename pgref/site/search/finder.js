// What a question asks for: a figure, a place by name, a calculation or rules, and in which game.
var pgrefFind = (() => {
  const MOST_PLACES = 4;
  const SHORTEST_NAME = 3;
  const LONGEST_NAME = 12;
  // Concepts of the lexicon.
  const STEPS = ["step1", "step2", "step3"];
  const sole = (values) => (new Set(values).size === 1 ? values[0] : undefined);
  const isShortWord = (key) => /^[\x00-\x7f]*$/.test(key) && key.length < SHORTEST_NAME;

  const placesAt = (data, key) =>
    (Object.hasOwn(data.names, key) ? data.names[key] : []).map((at) => {
      const [kind, title, href, text, map, edition] = data.places[at];
      return { kind, title, href, text, map, edition };
    });

  // The longest name at each point, from the left.
  function namesIn(data, units) {
    const names = [];
    for (let start = 0; start < units.length; start++) {
      for (let end = Math.min(start + LONGEST_NAME, units.length); end > start; end--) {
        const key = units.slice(start, end).join(" ");
        const places = isShortWord(key) && units.length > 1 ? [] : placesAt(data, key);
        if (!places.length) continue;
        names.push({ start, end, places });
        start = end - 1;
        break;
      }
    }
    return names;
  }

  function begunNames(data, units) {
    const key = units.join(" ");
    const keys = key.length < SHORTEST_NAME ? [] : Object.keys(data.names).filter((name) => name.startsWith(key));
    return keys.flatMap((name) => placesAt(data, name)).filter(({ kind }) => kind !== "outside");
  }

  function read(data, text) {
    const { units, spans } = pgrefSearch.read(data.index, text);
    const names = namesIn(data, units);
    const ofKind = (kind) => names.filter(({ places }) => places.some((place) => place.kind === kind));
    const within = (span, some) => some.some(({ start, end }) => start < span.end && span.start < end);
    const has = (span, ...concepts) => concepts.some((concept) => span.terms.includes(concept));
    const words = spans.filter((span) => span.terms.length || span.numbers.length);
    const unnamed = words.filter((span) => !within(span, names));
    const counted = words.filter((span) => span.numbers.length && !within(span, ofKind("city")));
    const isPlayers = (span) => has(span, "players", "two-players") || has(words[words.indexOf(span) + 1] ?? span, "player");
    const numbers = (test) => counted.filter(test).flatMap((span) => span.numbers);
    const mentions = (...concepts) => words.some((span) => has(span, ...concepts));
    // Some names, such as Bremen, are both. Beside another city they are the city.
    const boards = ofKind("board").filter((name) => ofKind("city").length < 2 || !ofKind("city").includes(name));
    const maps = boards.flatMap(({ places }) => places.filter(({ kind }) => kind === "board").map(({ map }) => map));
    return {
      units,
      places: names.flatMap(({ places }) => places),
      isOnlyNames: !unnamed.length,
      cities: ofKind("city").filter((name) => !boards.includes(name)).length,
      asksPrice: mentions("price", "how-many"),
      asksRoute: mentions("build", "connect", "way-there"),
      game: {
        map: sole(maps) ?? sole(Object.keys(data.lineages).filter((id) => mentions(id))),
        edition: sole(pgrefGames.all.map(({ edition }) => edition).filter((id) => mentions(id))),
        players: mentions("two-players") ? 2 : sole(numbers(isPlayers)),
      },
      step: sole(STEPS.flatMap((concept, at) => (mentions(concept) ? [at + 1] : []))),
      plants: units.length === 1 ? numbers(() => true) : numbers((span) => has(span, "plant-number")),
      // A lone 一 or "one" is seldom a figure.
      figures: numbers((span) => units.length > 1 && !isPlayers(span) && !has(span, ...STEPS, "plant-number") && (span.isDigits || span.numbers[0] > 1)),
      hasNoCities: mentions("zero-cities"),
    };
  }

  function lookUps(question, { table, ids }) {
    if (table === "refill") return [{ kind: "table", id: table, step: question.step }];
    if (table === "income") return [{ kind: "table", id: table, cities: question.hasNoCities ? 0 : sole(question.figures) }];
    if (table !== "setup") return [];
    const asksToLayOut = /set|resources/.test(ids[0]);
    return (asksToLayOut ? ["setup", "limits"] : ["limits"]).map((id) => ({ kind: "table", id }));
  }

  function isCalculation({ cities, figures, plants, asksPrice, asksRoute }, tables) {
    const unused = figures.length - tables.filter((table) => table.cities !== undefined).length;
    if (cities) return cities > 1 || unused > 0 || asksPrice || asksRoute;
    return unused > 0 && (asksPrice || unused + plants.length > 1);
  }

  // Each place once, as it is in this game's edition; those on its board first.
  function nearest(places, game) {
    const distance = (place) => 2 * (place.map !== game.map) + (place.edition !== game.edition);
    const key = (place) => [place.kind, place.title, place.map].join();
    const sorted = [...places].sort((a, b) => distance(a) - distance(b));
    return sorted.filter((place, at) => sorted.findIndex((other) => key(other) === key(place)) === at).slice(0, MOST_PLACES);
  }

  function clauseNumbered(data, text) {
    const [number] = text.normalize("NFKC").replaceAll("。", ".").match(/\d+\.\d+/) ?? [];
    return [data.numbers[number], text.toLowerCase()].filter((id) => Object.hasOwn(data.rules, id));
  }

  // `games` is pgrefGame. Gives the game that the results are for, and the results, best first.
  return function (data, text, games) {
    const question = read(data, text);
    const game = games.closest(question.game);
    const numbered = clauseNumbered(data, text);
    const rules = (ids) => ids.map((id) => ({ kind: "rule", id }));
    if (numbered.length) return { game, results: rules(numbered) };
    const outside = question.places.find(({ kind }) => kind === "outside");
    if (outside) return { game, results: [outside] };

    const context = [...data.lineages[game.map], ...(games.isChosen() || game.edition !== games.current().edition ? [game.edition] : [])];
    const found = pgrefSearch(data.index, text, context);
    const tables = lookUps(question, found);
    const plants = question.plants.filter((number) => number in data.plants).map((id) => ({ kind: "plant", id }));
    const named = question.places.length || found.ids.length ? question.places : begunNames(data, question.units);
    const places = nearest(named, game);
    const answers = [...tables, ...(found.table === "plant" || !found.ids.length || question.units.length === 1 ? plants.splice(0) : []), ...rules(found.ids)];
    const calculation = isCalculation(question, tables) ? [{ kind: "calculation" }] : [];
    const results = question.isOnlyNames
      ? [...calculation, ...places, ...answers]
      : [...calculation, ...answers, ...plants, ...places.filter(({ kind }) => kind !== "page" || !answers.length)];
    return { game, results };
  };
})();
