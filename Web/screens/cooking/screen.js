export class RecipeScreen {
  draw() {}
}
