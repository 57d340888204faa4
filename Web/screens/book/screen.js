export class BookScreen {
  draw() {}
}
