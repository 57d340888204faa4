export class EditorScreen {
  draw() {}
}
