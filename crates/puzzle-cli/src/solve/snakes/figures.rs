//! A ladder and a snake in SVG. Each is drawn along the x axis, then turned into place.

use std::f64::consts::{PI, TAU};

use crate::solve::svg::add;
use crate::term::join;

pub type Point = (f64, f64);

/// Skin and markings. Neighbours differ, so that crossing snakes can be told apart.
const SKINS: [(&str, &str); 4] = [
    ("#3f9b4f", "#d9f0a3"),
    ("#8659b5", "#ecd9ff"),
    ("#1d918f", "#c4f5ee"),
    ("#d4692a", "#ffe3a8"),
];

/// Opens a group whose x axis runs between two points, and returns their distance.
fn begin(svg: &mut String, (x, y): Point, to: Point, opacity: f64) -> f64 {
    let (across, down) = (to.0 - x, to.1 - y);
    let angle = down.atan2(across).to_degrees();
    add!(
        svg,
        r#"<g transform="translate({x} {y}) rotate({angle:.1})" opacity="{opacity}" stroke-linecap="round">"#
    );
    across.hypot(down)
}

pub fn ladder(svg: &mut String, foot: Point, top: Point, opacity: f64) {
    let length = begin(svg, foot, top, opacity);
    let rungs = (length / 15.0).round();
    let rung = |index| format!("M{:.1} -8v16", (f64::from(index) + 0.5) * length / rungs);
    let path =
        format!("{}M0 -8H{length:.1}M0 8H{length:.1}", join((0..rungs as u32).map(rung), ""));
    add!(
        svg,
        r##"<path d="{path}" stroke="#5f3b14" stroke-width="5"/><path d="{path}" stroke="#d9a04e" stroke-width="2.6"/></g>"##
    );
}

pub fn snake(svg: &mut String, head: Point, tail: Point, opacity: f64, skin: usize) {
    let length = begin(svg, head, tail, opacity);
    let (body, markings) = SKINS[skin % SKINS.len()];
    let waves = (length / 130.0).round().max(1.0);
    let sway = (length / 7.0).min(14.0);
    // The sway fades out at both ends, so that head and tail sit on their squares.
    let spine =
        |t: f64| (t * length, sway * (t * waves * TAU).sin() * (t * PI).sin().max(0.0).sqrt());
    let samples = waves as u32 * 20;
    let outline = |side: f64| {
        (0..=samples).map(move |index| {
            let t = f64::from(index) / f64::from(samples);
            let ((x, y), half_width) = (spine(t), 6.5 * (1.0 - t.powi(4)) + 0.3);
            format!("{x:.1},{:.1}", y + side * half_width)
        })
    };
    let skin = join(outline(1.0).chain(outline(-1.0).rev()), " ");
    let back = join(outline(0.0).take(samples as usize * 9 / 10), " ");
    add!(
        svg,
        r##"<path d="M-11 0h-7l-4 -3m4 3l-4 3" fill="none" stroke="#c62828" stroke-width="1.6"/>"##
    );
    add!(
        svg,
        r##"<polygon points="{skin}" fill="{body}" stroke="#22302a" stroke-linejoin="round"/>"##
    );
    add!(
        svg,
        r#"<polyline points="{back}" fill="none" stroke="{markings}" stroke-width="3.5" stroke-dasharray="1 9"/>"#
    );
    add!(svg, r##"<ellipse rx="12.5" ry="9.5" fill="{body}" stroke="#22302a"/>"##);
    add!(
        svg,
        r##"<path d="M-3 -4.5h0.1M-3 4.5h0.1" stroke="#fff" stroke-width="6"/><path d="M-4 -4.5h0.1M-4 4.5h0.1" stroke="#111" stroke-width="3"/></g>"##
    );
}
