import RollBoards

enum ShowCommand {
  static let definition: Subcommand = Subcommand(
    name: "show", summary: "Show one number, fed from standard input",
    details: """
      Each line is a value, or a change such as += 1. Up and Down change the number by one. At the end of input the \
      last value stays up. Nothing is saved unless --state is given.
      """,
    groups: SettingFlags.groups + LiveBoard.groups,
    examples: [
      "while sleep 1; do date +%s; done | rollboard show",
      "rollboard show --currency EUR --locale de-DE --spring bouncy --delta --value 100",
    ]
  ) { arguments in
    try LiveBoard(board: SettingFlags.board(from: arguments), source: nil).run(arguments)
  }
}
