/// The routes of this folder. `Sources/OpenAPI/Parts` describes each.
let apiEndpoints: [Endpoint] = [
    storeEndpoints, listEndpoints, lineEndpoints, itemEndpoints, suggestionEndpoints, recipeEndpoints,
    cookingEndpoints, timerEndpoints, planEndpoints, pantryEndpoints, stockRuleEndpoints, kitchenEndpoints,
    settingEndpoints, [documentEndpoint],
].flatMap(\.self)
