// The results for a question, best first: figures, rules, places, or the way to a calculation.
var pgrefFind = (() => {
  const MOST_PLACES = 4;
  const rules = (ids) => ids.map((id) => ({ kind: "rule", id }));

  function clausesCited(data, text) {
    const [number] = text.normalize("NFKC").replaceAll("。", ".").match(/\d+\.\d+/) ?? [];
    return [data.numbers[number], text.toLowerCase()].filter((id) => Object.hasOwn(data.rules, id));
  }

  function tablesFor(data, question, { table, ids }) {
    if (table === "refill") return [{ kind: "table", id: table, step: question.step }];
    if (table === "income") return [{ kind: "table", id: table, cities: question.cityCount }];
    if (table !== "setup") return [];
    return (data.limits.includes(ids[0]) ? ["limits"] : ["setup", "limits"]).map((id) => ({ kind: "table", id }));
  }

  function isCalculation({ citiesNamed, figures, plants, asksAmount, asksRoute }, tables) {
    if (tables.some((table) => table.cities !== undefined)) return false;
    if (citiesNamed) return citiesNamed > 1 || figures > 0 || asksAmount || asksRoute;
    return figures > 0 && (asksAmount || figures + plants.length > 1);
  }

  // Each place once, as it is in this game's edition; those on its board first.
  function nearest(places, game) {
    const distance = (place) => 2 * (place.map !== game.map) + (place.edition !== game.edition);
    const key = (place) => [place.kind, place.title, place.map].join();
    const sorted = [...places].sort((a, b) => distance(a) - distance(b));
    return sorted.filter((place, at) => sorted.findIndex((other) => key(other) === key(place)) === at).slice(0, MOST_PLACES);
  }

  function resultsFor(data, text, question, game, context) {
    const cited = clausesCited(data, text);
    if (cited.length) return rules(cited);
    const found = pgrefSearch(data.index, text, context);
    // The model knows few of the names of places and pages.
    const isPlaceBegun = found.outside !== "other-game" && question.placesBegun().length;
    const isPlace = isPlaceBegun || (question.places.length && question.isOnlyNames);
    if (found.outside && !isPlace) return [{ kind: "outside", id: found.outside }];
    const tables = tablesFor(data, question, found);
    const plants = question.plants.filter((id) => id in data.plants).map((id) => ({ kind: "plant", id }));
    const isPlantLookUp = found.table === "plant" || question.asksAmount || question.isBare;
    const answers = isPlantLookUp ? [...plants, ...tables, ...rules(found.ids)] : [...tables, ...rules(found.ids), ...plants];
    const places = nearest(question.places.length || found.ids.length ? question.places : question.placesBegun(), game);
    const listed = question.isOnlyNames
      ? [...places, ...answers]
      : [...answers, ...places.filter(({ kind }) => kind !== "page" || !answers.length)];
    const calculation = { kind: "calculation" };
    if (isCalculation(question, tables)) return [calculation, ...listed];
    // Any other question about the game may turn on the position.
    return found.ids.length && !question.isOnlyNames ? [...listed, calculation] : listed;
  }

  // `games` is pgrefGame. The results are for the game that the question names, else the reader's.
  return function (data, text, games) {
    const question = pgrefQuestion(data, text);
    const game = games.closest(question.game);
    const knowsEdition = games.isChosen() || game.edition !== games.current().edition;
    const context = [...data.lineages[game.map], ...(knowsEdition ? [game.edition] : [])];
    return { game, results: resultsFor(data, text, question, game, context) };
  };
})();
