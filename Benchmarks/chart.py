"""Bar charts, for a terminal and as SVG. A chart is a title and rows of a name and a value."""

from html import escape


def as_text(charts):
    lines = []
    for title, rows in charts:
        largest = max(value for _, value in rows)
        lines += ["", title]
        lines += [f"  {name:<19}{'█' * max(round(48 * value / largest), 1)} {_figure(value)}" for name, value in rows]
    return "\n".join(lines)


def as_svg(charts):
    parts, y = [], 0
    for title, rows in charts:
        largest = max(value for _, value in rows)
        y += 40
        parts.append(f'<text x="24" y="{y}" fill="#f4f5f7" font-weight="700" font-size="15">{escape(title)}</text>')
        y += 4
        for name, value in rows:
            y += 24
            length = max(round(480 * value / largest), 2)
            color = "#ffb224" if name.startswith("Rollboard") else "#596070"
            parts += [
                f'<text x="24" y="{y}">{escape(name)}</text>',
                f'<rect x="170" y="{y - 13}" width="{length}" height="17" rx="3" fill="{color}"/>',
                f'<text x="{178 + length}" y="{y}" fill="#f4f5f7">{_figure(value)}</text>']
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="720" height="{y + 28}" font-family="Inter, sans-serif" '
        'font-size="13" fill="#9299a8">', '<rect width="100%" height="100%" rx="12" fill="#0b0c10"/>', *parts,
        "</svg>\n"])


def _figure(value):
    return f"{value:.0f}" if value >= 100 else f"{value:.1f}" if value >= 3 else f"{value:.2f}"
