//! The card that every picture is drawn on. It brings its own background, so it reads the same on
//! a light page and a dark one.

use std::fmt::Display;

use super::story::Narration;

pub const MARGIN: f64 = 24.0;
pub const INK: &str = "#1f2933";
pub const PAPER: &str = "#fffdf8";

/// A generous mean width of a character, as a share of the font's size.
const CHARACTER: f64 = 0.6;

/// Appends one formatted element to a `String`.
macro_rules! add {
    ($svg:expr, $($format:tt)*) => {{
        $svg.push_str(&format!($($format)*));
        $svg.push('\n');
    }};
}
pub(crate) use add;

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// One line of text, on the baseline `y`.
pub fn text(
    svg: &mut String,
    (x, y): (f64, f64),
    size: f64,
    attributes: &str,
    content: impl Display,
) {
    let content = escape(&content.to_string());
    add!(svg, r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}"{attributes}>{content}</text>"#);
}

/// A bold label, centred on a point.
pub fn label(svg: &mut String, (x, y): (f64, f64), size: f64, colour: &str, content: impl Display) {
    let attributes = format!(r#" text-anchor="middle" font-weight="bold" fill="{colour}""#);
    text(svg, (x, y + size * 0.36), size, &attributes, content);
}

/// Text wrapped to a width, from its top left corner. Returns the `y` below it.
pub fn paragraph(
    svg: &mut String,
    (x, mut y): (f64, f64),
    width: f64,
    size: f64,
    attributes: &str,
    content: &str,
) -> f64 {
    for line in textwrap::wrap(content, (width / size / CHARACTER) as usize) {
        text(svg, (x, y + size), size, attributes, line);
        y += size * 1.4;
    }
    y
}

/// Whether a file that starts with this text is a picture from [`card`].
pub fn is_a_card(start: &str) -> bool {
    let has_the_background =
        start.contains(&format!(r##" rx="12" fill="{PAPER}" stroke="#c9c2b4"/>"##));
    start.starts_with("<svg ") && has_the_background
}

/// A whole picture: the title, a drawing of this size, and the verdict.
pub fn card(narration: &Narration, drawing: &str, width: f64, height: f64) -> String {
    let width = width.max(440.0);
    let mut body = String::new();
    let top = paragraph(
        &mut body,
        (MARGIN, MARGIN - 4.0),
        width * 0.9,
        20.0,
        r#" font-weight="bold""#,
        &narration.title,
    );
    let top = top.round() + 12.0;
    add!(body, "<g transform=\"translate({MARGIN} {top})\">\n{drawing}</g>");
    let mut y = top + height + 12.0;
    for sentence in &narration.verdict {
        y = paragraph(&mut body, (MARGIN, y), width, 15.0, "", sentence);
    }
    let (width, height) = ((width + 2.0 * MARGIN).ceil(), (y + MARGIN - 4.0).ceil());
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Helvetica, Arial, sans-serif" fill="{INK}">
<title>{}</title>
<desc>{}</desc>
<rect x="0.5" y="0.5" width="{}" height="{}" rx="12" fill="{PAPER}" stroke="#c9c2b4"/>
{body}</svg>
"##,
        escape(&narration.title),
        escape(&narration.verdict.join(" ")),
        width - 1.0,
        height - 1.0,
    )
}
