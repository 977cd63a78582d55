/// The files of this folder, which are compiled into the program.
package enum Assets {
  private static let presets: KeyValuePairs<String, [UInt8]> = [
    "basketball": PackageResources.basketball_yaml,
    "countdown": PackageResources.countdown_yaml,
    "football": PackageResources.football_yaml,
    "fundraiser": PackageResources.fundraiser_yaml,
    "metrics": PackageResources.metrics_yaml,
    "queue": PackageResources.queue_yaml,
    "volleyball": PackageResources.volleyball_yaml,
  ]

  /// The other files, by their names.
  private static let resources: [String: [UInt8]] = [
    "index.html": PackageResources.index_html,
    "remote.css": PackageResources.remote_css,
    "remote.js": PackageResources.remote_js,
  ]

  package static let presetNames: [String] = presets.map(\.key)

  /// The text of a preset's board file. Names ignore case.
  package static func preset(named name: String) -> String? {
    presets.first { $0.key == name.lowercased() }.map { String(decoding: $0.value, as: UTF8.self) }
  }

  package static func resource(named name: String) -> [UInt8]? { resources[name] }
}
