enum DemoCommand {
  static let definition: Subcommand = Subcommand(name: "demo", summary: "Open the gallery", details: "", examples: []) {
    _ in
    try ShowCommand.definition.run([])
  }
}
