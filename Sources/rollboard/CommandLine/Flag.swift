/// One option of a subcommand. Parsing, help, the manual and the completions all read this.
struct Flag: Sendable {
  /// What a shell can offer for a value.
  struct Completion: Sendable {
    static let none: Completion = Completion()
    static let files: Completion = Completion(offersFiles: true)

    var words: [String] = []
    var offersFiles: Bool = false
  }

  struct Group: Sendable {
    let title: String
    let flags: [Flag]

    init(_ title: String, _ flags: [Flag]) {
      self.title = title
      self.flags = flags
    }
  }

  let name: String
  /// Stands for the value. Without one the flag is a switch, which `--no-name` turns off.
  let placeholder: String?
  /// One line, with a capital and no full stop.
  let help: String
  let completion: Completion
  /// Whether to show its `--no-` form, which only matters where something else can turn it on.
  var showsNegation: Bool = false

  init(_ name: String, _ placeholder: String? = nil, _ help: String, completion: Completion = .none) {
    self.name = name
    self.placeholder = placeholder
    self.help = help
    self.completion = completion
  }

  init(_ name: String, choices: [String], _ help: String) {
    self.init(name, choices.joined(separator: "|"), help, completion: Completion(words: choices))
  }

  /// Its names as they can be typed, without the dashes.
  var spellings: [String] { showsNegation ? [name, "no-\(name)"] : [name] }

  var synopsis: String { "--\(showsNegation ? "[no-]" : "")\(name)\(placeholder.map { " \($0)" } ?? "")" }
}
