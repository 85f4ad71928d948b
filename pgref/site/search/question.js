// What a question names: places, a game and figures. The quoted words are concepts of the lexicon.
var pgrefQuestion = (() => {
  const STEPS = ["step1", "step2", "step3"];
  const SHORTEST_NAME = 3;
  const LONGEST_NAME = 12;
  const sole = (values) => (new Set(values).size === 1 ? values[0] : undefined);
  const has = (span, ...concepts) => concepts.some((concept) => span?.terms.includes(concept));
  const overlaps = (span, others) => others.some(({ start, end }) => start < span.end && span.start < end);
  const isShortWord = (key) => /^[a-z0-9]*$/.test(key) && key.length < SHORTEST_NAME;

  const placesCalled = (data, key) =>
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
        const places = isShortWord(key) && units.length > 1 ? [] : placesCalled(data, key);
        if (!places.length) continue;
        names.push({ start, end, places });
        start = end - 1;
        break;
      }
    }
    return names;
  }

  function placesBegun(data, units) {
    const begun = units.join(" ");
    const keys = begun.length < SHORTEST_NAME ? [] : Object.keys(data.names).filter((key) => key.startsWith(begun));
    return keys.flatMap((key) => placesCalled(data, key));
  }

  // Each number, by what it counts.
  function figuresIn(words) {
    const figures = { players: [], plants: [], cities: [], others: [] };
    words.forEach((span, at) => {
      const [before, after] = [words[at - 1], words[at + 1]];
      const isBare = span.end - span.start === 1;
      // The lexicon reads 三十二 as two numbers, and a lone 一 or "one" is seldom a figure.
      const isSplit = !span.isDigits && before?.end === span.start && before.numbers.length && before.end - before.start === 1;
      const isRepeat = before?.end > span.start && span.numbers.every((number) => before.numbers.includes(number));
      if (has(span, ...STEPS) || isSplit || isRepeat) return;
      if (has(span, "players", "two-players") || (isBare && has(after, "player"))) figures.players.push(...span.numbers);
      else if (has(span, "plant-number")) figures.plants.push(...span.numbers);
      else if (has(span, "city-count") || (isBare && has(after, "site"))) figures.cities.push(...span.numbers);
      else figures.others.push(...span.numbers.filter((number) => span.isDigits || number > 1));
    });
    return figures;
  }

  return function (data, text) {
    const { units, spans } = pgrefSearch.read(data.index, text);
    const words = spans.filter((span) => span.terms.length || span.numbers.length);
    const mentions = (...concepts) => words.some((span) => has(span, ...concepts));
    const names = namesIn(data, units);
    const ofKind = (kind) => names.filter(({ places }) => places.some((place) => place.kind === kind));
    // Some names, such as Bremen, are both. Beside another city they are the city.
    const boards = ofKind("board").filter((name) => ofKind("city").length < 2 || !ofKind("city").includes(name));
    const maps = boards.flatMap(({ places }) => places.filter(({ kind }) => kind === "board").map(({ map }) => map));
    const { players, plants, cities, others } = figuresIn(words.filter((span) => !overlaps(span, names)));
    if (units.length === 1) plants.push(...others.splice(0));
    return {
      places: names.flatMap(({ places }) => places),
      placesBegun: () => placesBegun(data, units),
      isOnlyNames: words.every((span) => overlaps(span, names)),
      citiesNamed: ofKind("city").filter((name) => !boards.includes(name)).length,
      asksAmount: mentions("price", "how-many"),
      asksRoute: mentions("build", "connect", "way-there"),
      game: {
        map: sole(maps) ?? sole(Object.keys(data.lineages).filter((id) => mentions(id))),
        edition: sole(data.editions.filter((id) => mentions(id))),
        players: mentions("two-players") ? 2 : sole(players),
      },
      step: sole(STEPS.flatMap((concept, at) => (mentions(concept) ? [at + 1] : []))),
      cityCount: mentions("zero-cities") ? 0 : sole(cities.length ? cities : others),
      plants,
      figures: cities.length + others.length,
      isBare: units.length === 1,
    };
  };
})();
