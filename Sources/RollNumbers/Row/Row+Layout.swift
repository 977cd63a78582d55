extension Row {
  /// The font size of a number that has neither a size nor a frame.
  private static let unframedFontSize: Double = 64

  /// In pixels, while it shrinks or grows too.
  var currentFontSize: Double {
    frameMotion.emsPerPixel.isMoving ? 1 / max(frameMotion.emsPerPixel.value, 1e-4) : Double(look.fontSize)
  }

  /// The width that the row must keep within.
  var boxWidth: Double { min(style.width ?? .infinity, frame.width > 0 ? frame.width : .infinity) }

  /// The ems that `columns` would take.
  func width(of columns: [Column]) -> Double {
    columns.reduce(0) { $0 + ($1.kind == .digit ? digits.width : typeface.shape($1.face).advance) } * style.spacing
  }

  /// Sends the cells to their places, each on a whole pixel at a whole font size.
  ///
  /// - Parameter restyling: Cells may be new, or the style may be, so each must take the look again.
  mutating func layOut(at time: Double, animated: Bool, restyling: Bool) {
    var overhang: Double = digits.overhang
    for index: Int in cells.indices where !cells[index].isLeaving {
      let symbol: ShapedText? =
        cells[index].column.kind == .digit ? nil : cells[index].faces[dials[index].wheel.finalFace ?? 0]
      let natural: Double = symbol?.advance ?? digits.width
      cells[index].width = natural * style.spacing
      let own: Double = symbol?.overhang(inCellOf: natural) ?? digits.overhang
      overhang = max(overhang, own + (natural - cells[index].width) / 2)
    }
    let size: Double = fittingFontSize(overhang: overhang)
    let previousSize: Int = look.fontSize
    look = look(fontSize: size)
    if restyling || look.fontSize != previousSize {
      digitStamps = look.stamps(of: digits.faces)
      for index: Int in cells.indices {
        cells[index].adopt(look)
        dials[index].wheel.tolerance = look.wheelTolerance
      }
    }

    let glides: Bool = animated && !style.reducesMotion
    let fraction: Double = style.alignment == .left ? 0 : style.alignment == .center ? 0.5 : 1
    let width: Double = pixelWidth(fontSize: size)
    let left: Double = -(width * fraction + overhang * size * (2 * fraction - 1)).rounded()
    addNewCells(left: left / size)
    placeCells(from: left, at: time, glides: glides)

    let box: Double = boxWidth.isFinite ? boxWidth : 0
    let headroom: Double = style.showsDelta ? max(DeltaPopUp.headroom * size - look.cellHeight / 2, 0) : 0
    frameMotion.emsPerPixel.tolerance = 0.1 / size / max(width, size)
    frameMotion.emsPerPixel.send(to: 1 / size, at: time, glides: glides, with: &springs.layout)
    frameMotion.width.send(to: width / size, at: time, glides: glides, with: &springs.layout)
    let anchor: Double = (box * (fraction - 0.5)).rounded(.towardZero)
    frameMotion.anchorX.send(to: anchor, at: time, glides: glides, with: &springs.layout)
    frameMotion.anchorY.send(to: (headroom / 2).rounded(), at: time, glides: glides, with: &springs.layout)
    frameMotion.slide.spring(to: transitionInEffect == .slide ? 1 : 0, at: time, with: &springs.layout)
    frameMotion.travel.spring(to: style.reducesMotion ? 0 : 1, at: time, with: &springs.layout)
    needsPlacing = true
  }

  mutating func placeFrame() {
    layer.position = Point(
      x: frame.center.x.rounded() + frameMotion.anchorX.value, y: frame.center.y.rounded() + frameMotion.anchorY.value)
    layer.scale = currentFontSize / Double(look.fontSize)
    look.slide = frameMotion.slide.value
    look.travel = frameMotion.travel.value
  }

  private func pixelWidth(fontSize: Double) -> Double {
    cells.reduce(0) { $0 + ($1.isLeaving ? 0 : ($1.width * fontSize).rounded()) }
  }

  private func fittingFontSize(overhang: Double) -> Double {
    let headroom: Double = style.showsDelta ? DeltaPopUp.headroom : 0
    let filling: Double = digits.fontSize(filling: frame.height, fade: style.fade, headroom: headroom)
    let wanted: Double = style.size ?? (frame.height > 0 ? filling : Self.unframedFontSize)
    let ems: Double = max(cells.reduce(0) { $0 + ($1.isLeaving ? 0 : $1.width) }, reservedWidth) + 2 * overhang
    var size: Double = min(wanted, boxWidth / max(ems, 0.01)).rounded(.down).clamped(to: NumberStyle.Limits.size)
    // Rounding each cell to whole pixels can add up to a little more than the box.
    while size > 1 && pixelWidth(fontSize: size) + 2 * overhang * size > boxWidth { size -= 1 }
    return size
  }

  private func look(fontSize: Double) -> RowLook {
    var look: RowLook = look
    look.fontSize = Int(fontSize)
    look.cellHeight = digits.cellHeight(fontSize: fontSize, fade: style.fade)
    look.pitch = look.cellHeight + style.lineGap
    look.baseline = (-digits.middle * fontSize).rounded()
    look.fade = style.fade
    look.isMasked = style.isMasked
    return look
  }

  /// A new cell starts in the gap that is about to open for it.
  private mutating func addNewCells(left: Double) {
    var edge: Double =
      cells.first { $0.layer.parent != nil }.map { $0.x.value - $0.width * $0.presence.value / 2 } ?? left
    for index: Int in cells.indices {
      if cells[index].layer.parent == nil {
        cells[index].x.snap(to: edge)
        layer.addChild(cells[index].layer)
      }
      edge = cells[index].x.value + cells[index].width * cells[index].presence.value / 2
    }
  }

  /// A leaving cell heads for the gap that closes over it.
  private mutating func placeCells(from left: Double, at time: Double, glides: Bool) {
    let size: Double = Double(look.fontSize)
    var edge: Double = left
    for index: Int in cells.indices {
      let isLeaving: Bool = cells[index].isLeaving
      let width: Double = isLeaving ? 0 : (cells[index].width * size).rounded()
      if glides || !isLeaving {
        cells[index].x.send(
          to: (edge + (width / 2).rounded(.down)) / size, at: time, glides: glides, with: &springs.layout)
      }
      cells[index].presence.spring(to: isLeaving ? 0 : 1, at: time, with: &springs.layout)
      edge += width
    }
  }
}

extension SprungValue {
  fileprivate mutating func send(to target: Double, at time: Double, glides: Bool, with solver: inout SpringSolver) {
    if glides { spring(to: target, at: time, with: &solver) } else { snap(to: target) }
  }
}
