use base64::{Engine, prelude::BASE64_STANDARD};
use itertools::Itertools;
use plotters::prelude::{IntoDrawingArea, SVGBackend};

use crate::plot::{
    Drawing, Figure, View,
    primitives::{Align, Axes, Colour, FONT, Mark, Outline, Pixels, Rect, Stroke, Text, Theme},
};

/// By how much plotters' SVG backend divides every font size.
const PLOTTERS_FONT_DIVISOR: f64 = 1.24;

/// A figure as a whole SVG document.
pub fn svg(figure: &dyn Figure, view: &View) -> String {
    let (View { width, height, .. }, theme) = (view, view.theme());
    let mut lines = vec![
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"{FONT}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">"
        ),
        format!("<rect {} {}/><g>", rect_attributes(view.bounds()), paint("fill", theme.background)),
    ];
    for (number, mark) in Drawing::of(figure, view).marks.iter().enumerate() {
        lines.push(match mark {
            Mark::Fill(outline, colour) => {
                format!("<path d=\"{}\" {}/>", outline.svg(), paint("fill", *colour))
            }
            Mark::Line(outline, stroke) => line(outline, stroke),
            // Separate paths, so that faint lines darken where they overlap, as on the canvas.
            Mark::Segments(segments, stroke) if stroke.colour.opacity() < 1.0 => {
                let mut paths = segments
                    .chunks(1)
                    .map(|one| format!("<path d=\"{}\"/>", Outline::of_segments(one).svg()));
                format!("<g {}>{}</g>", stroked(stroke), paths.join(""))
            }
            Mark::Segments(segments, stroke) => line(&Outline::of_segments(segments), stroke),
            Mark::Markers(markers) => {
                let mut paths = markers.iter().map(|marker| {
                    let (d, fill) = (marker.outline().svg(), paint("fill", marker.colour));
                    format!("<path d=\"{d}\" {fill} stroke-width=\"{:.2}\"/>", marker.border())
                });
                format!("<g {}>{}</g>", paint("stroke", theme.background), paths.join("\n"))
            }
            Mark::Text(label) => text(label, theme),
            Mark::Image(pixels, rect) => image(pixels, *rect),
            Mark::Axes(axes) => frame(axes, view),
            Mark::Clip(None) => "</g><g>".into(),
            Mark::Clip(Some(rect)) => format!(
                "</g><clipPath id=\"c{number}\"><rect {}/></clipPath><g clip-path=\"url(#c{number})\">",
                rect_attributes(*rect)
            ),
        });
    }
    lines.push("</g></svg>\n".into());
    // XML has no way to write these, and one in a name would spoil the whole file.
    lines.join("\n").replace(
        |character: char| {
            (character.is_control() && character != '\n') || matches!(character, '\u{fffe}' | '\u{ffff}')
        },
        " ",
    )
}

fn rect_attributes(rect: Rect) -> String {
    format!(
        "x=\"{:.2}\" y=\"{:.2}\" width=\"{:.2}\" height=\"{:.2}\"",
        rect.left,
        rect.top,
        rect.width(),
        rect.height()
    )
}

fn paint(attribute: &str, colour: Colour) -> String {
    match colour.opacity() {
        1.0 => format!("{attribute}=\"{}\"", colour.hex()),
        opacity => format!("{attribute}=\"{}\" {attribute}-opacity=\"{opacity:.3}\"", colour.hex()),
    }
}

fn stroked(stroke: &Stroke) -> String {
    let dashes =
        if stroke.dash > 0.0 { format!(" stroke-dasharray=\"{:.2}\"", stroke.dash) } else { String::new() };
    format!("fill=\"none\" {} stroke-width=\"{:.2}\"{dashes}", paint("stroke", stroke.colour), stroke.width)
}

fn line(outline: &Outline, stroke: &Stroke) -> String {
    format!("<path d=\"{}\" {}/>", outline.svg(), stroked(stroke))
}

fn text(text: &Text, theme: &Theme) -> String {
    let Text { at: [x, y], size, weight, rotation, .. } = text;
    let anchor = match text.align {
        Align::Left => "start",
        Align::Middle => "middle",
        Align::Right => "end",
    };
    let halo = format!(" {} stroke-width=\"3\" paint-order=\"stroke\"", paint("stroke", theme.background));
    format!(
        "<text transform=\"translate({x:.2} {y:.2}) rotate({rotation:.1})\" y=\"{:.2}\" font-size=\"{size:.1}\" \
         font-weight=\"{weight}\" text-anchor=\"{anchor}\" {}{}>{}</text>",
        text.baseline(),
        paint("fill", text.colour),
        if text.halo { &halo } else { "" },
        text.content.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"),
    )
}

fn image(pixels: &Pixels, rect: Rect) -> String {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixels.width as u32, pixels.height() as u32);
    encoder.set_color(png::ColorType::Rgba);
    if encoder.write_header().and_then(|mut png| png.write_image_data(pixels.rgba.as_flattened())).is_err() {
        // Only a grid with no cells cannot be encoded.
        return String::new();
    }
    format!(
        "<image {} preserveAspectRatio=\"none\" image-rendering=\"optimizeSpeed\" \
         style=\"image-rendering:pixelated\" href=\"data:image/png;base64,{}\"/>",
        rect_attributes(rect),
        BASE64_STANDARD.encode(bytes),
    )
}

fn frame(axes: &Axes, view: &View) -> String {
    let mut nested = String::new();
    let root =
        SVGBackend::with_string(&mut nested, (view.width as u32, view.height as u32)).into_drawing_area();
    axes.draw(&root, view.theme(), PLOTTERS_FONT_DIVISOR).expect("a string takes any drawing");
    drop(root);
    nested
}
